/**
 * A stealth game in small. Start with {@link dev.vigil.examples.stealth.GuardAi}, {@link
 * dev.vigil.examples.stealth.DogAi} and {@link dev.vigil.examples.stealth.CivilianAi}. {@link
 * dev.vigil.examples.stealth.Game} has the rules, and the rest stages the scene.
 */
@NullMarked
package dev.vigil.examples.stealth;

import org.jspecify.annotations.NullMarked;
