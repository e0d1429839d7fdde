package dev.vigil;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds the library's modules to their dependencies, and to what keeps them portable and deterministic. */
class ModuleRulesTest {
    private static final List<String> SYSTEMS = List.of("perception", "statetree", "bt", "movement", "utility");
    private static final List<String> BUILT_ON_SYSTEMS = List.of("query", "combat");

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("testkit"))
            .importPackages("dev.vigil");

    @Test
    void everyModuleIsCoveredByTheseRules() {
        assertThat(LIBRARY.stream()
                        .map(type -> type.getPackageName().split("\\.", -1)[2])
                        .distinct())
                .filteredOn(module -> !module.equals("agent") && !BUILT_ON_SYSTEMS.contains(module))
                .containsExactlyInAnyOrderElementsOf(SYSTEMS);
    }

    @Test
    void theKernelKnowsNoSystem() {
        classes()
                .that()
                .resideInAPackage("dev.vigil.agent..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("dev.vigil.agent..", "java..", "org.jspecify..", "org.slf4j..", "")
                .check(LIBRARY);
    }

    @Test
    void aSystemKnowsTheKernelAndNothingElse() {
        for (String system : SYSTEMS) {
            String own = "dev.vigil." + system + "..";
            classes()
                    .that()
                    .resideInAPackage(own)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(own, "dev.vigil.agent..", "java..", "org.jspecify..", "")
                    .check(LIBRARY);
        }
    }

    @Test
    void queriesAndCombatKnowNeitherEachOtherNorATree() {
        for (String module : BUILT_ON_SYSTEMS) {
            String own = "dev.vigil." + module + "..";
            classes()
                    .that()
                    .resideInAPackage(own)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(
                            own,
                            "dev.vigil.agent..",
                            "dev.vigil.utility..",
                            "dev.vigil.movement..",
                            "dev.vigil.perception..",
                            "java..",
                            "org.jspecify..",
                            "")
                    .check(LIBRARY);
        }
    }

    @Test
    void internalPackagesFormNoCycle() {
        slices().matching("dev.vigil.(*).internal.(**)")
                .should()
                .beFreeOfCycles()
                .check(LIBRARY);
    }

    /** It is handed the parts that it uses. The kernel's hub is known to its own handles and its snapshot. */
    @Test
    void noMachineryTakesItsHub() {
        noClasses()
                .that()
                .resideInAPackage("..internal..")
                .and()
                .haveNameNotMatching(
                        ".*\\.agent\\.internal\\.world\\.(World|(Actor|Agent)Handle|(World|Actor)Snapshot)(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .haveNameMatching(".*\\.(World|Movement|Perception|Combat|Tokens|CombatCircle|Queries)")
                .check(LIBRARY);
    }

    @Test
    void noTwoFilesHaveOneName() {
        assertThat(LIBRARY.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.endsWith("-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void oneClassLogs() {
        noClasses()
                .that()
                .doNotHaveFullyQualifiedName("dev.vigil.agent.internal.util.Log")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.slf4j..")
                .check(LIBRARY);
    }

    @Test
    void nothingUsesReflectionThreadsFilesAwtOrSerialization() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.lang.reflect..", "java.util.concurrent..", "java.nio.file..", "java.awt..", "java.time..")
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.(lang\\.Thread.*|io\\.(File|Object).*|util\\.Random)")
                .check(LIBRARY);
    }

    @Test
    void nothingCallsWhatDiffersBetweenRunsOrMachines() {
        String forbidden = "java.lang.(System.(nanoTime|currentTimeMillis|identityHashCode)|StrictMath.(pow|random)"
                + "|Math.(a?sin|a?cos|a?tan|atan2|sinh|cosh|tanh|exp|expm1|log.*|pow|hypot|cbrt|random))";
        noClasses()
                .should()
                .callMethodWhere(DescribedPredicate.<JavaMethodCall>describe(
                        "it is not deterministic",
                        call -> (call.getTargetOwner().getName() + "." + call.getName()).matches(forbidden)
                                // It only asks whether a class has a hashCode of its own.
                                && !call.getOrigin().getName().equals("hasIdentity")))
                .check(LIBRARY);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(LIBRARY);
    }

    /** A table that only interns names is no state: no run can tell what is in it. */
    @Test
    void onlyNamedValuesHaveATableThatWorldsShare() {
        assertThat(LIBRARY.stream()
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getModifiers().contains(JavaModifier.STATIC))
                        .filter(field -> field.getRawType().getSimpleName().equals("Interner")
                                || field.getRawType().isAssignableTo(Map.class))
                        .map(field -> field.getOwner().getSimpleName())
                        .distinct())
                .containsExactlyInAnyOrder("Faction", "GameTag", "Sense", "GameAttribute");
    }

    @Test
    void aPublicClassIsFinalUnlessItIsMadeToBeExtended() {
        assertThat(LIBRARY.stream()
                        .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC) && !type.isEnum())
                        .filter(type -> !type.getModifiers().contains(JavaModifier.FINAL))
                        .filter(type -> !type.getModifiers().contains(JavaModifier.ABSTRACT))
                        .map(JavaClass::getName))
                .isEmpty();
    }
}
