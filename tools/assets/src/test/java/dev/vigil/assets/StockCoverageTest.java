package dev.vigil.assets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vigil.agent.Behavior;
import dev.vigil.agent.Condition;
import dev.vigil.agent.Trait;
import dev.vigil.bt.BehaviorTree;
import dev.vigil.bt.Cooldown;
import dev.vigil.combat.Combat;
import dev.vigil.combat.SocketPose;
import dev.vigil.combat.token.Tokens;
import dev.vigil.movement.Move;
import dev.vigil.movement.MoveOptions;
import dev.vigil.perception.Alert;
import dev.vigil.perception.Sight;
import dev.vigil.perception.Zone;
import dev.vigil.query.Queries;
import dev.vigil.query.Query;
import dev.vigil.query.QueryNeeds;
import dev.vigil.statetree.StateTree;
import dev.vigil.statetree.TransitionBuilder;
import dev.vigil.utility.Brain;
import java.io.DataInputStream;
import java.io.IOException;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Fails when a module gains a public factory, setting or constant that no vocabulary calls. It reads what
 * the compiled vocabularies refer to, so there is no list to keep up.
 */
class StockCoverageTest {
    /** Each with the reason why a file has no use for it. */
    private static final Set<String> LEFT_OUT = Set.of(
            // They take the game's code, which the game registers.
            "Curve.of(String, Curve)",
            "Heuristic.of(String, Score)",
            "Considerations.gauge(String, ToDoubleFunction, double, double)",
            "Candidates.from(Function)",
            "UtilityAction.of(String)",
            "UtilityAction.consider(String, Score)",
            "UtilityAction.consider(String, Score, Curve)",
            "UtilityAction.forEach(ObjectKey, Candidates)",
            "QueryTask.onResult(BiConsumer)",
            "ActorGenerator.ofClass(Class)",
            "Behaviors.action(String, Consumer)",
            "Behaviors.perAgent(String, Supplier)",
            "Behaviors.play(String, ObjLongConsumer, Consumer)",
            "Condition.overKeys(String, Predicate, Key[])",
            "Service.every(double, String, Consumer, Key[])",
            "Service.every(double, double, String, Consumer, Key[])",
            "Zone.custom(double, ZoneShape)",
            // Short for calls that files do make.
            "BehaviorTree.parallelAll(Behavior[])",
            "BehaviorTree.parallelAny(Behavior[])",
            "BehaviorTree.tree(String, Behavior)",
            "Behaviors.waitSeconds(double)",
            "Decorators.cooldown(double, Behavior)",
            "Move.along(Function)",
            "Move.along(Route)",
            "Move.flee(ActorKey, double)",
            "Move.flee(PointKey, double)",
            "Move.home()",
            "Move.keepDistance(ActorKey, double, double)",
            "Move.leaveAreas()",
            "Move.lookAround(double)",
            "Move.reachable(ActorKey)",
            "Move.reachable(PointKey)",
            "SenseTrait.detectingEveryone()",
            "Travel.asNearAsPossible()",
            "Travel.avoiding(Area)",
            "Travel.speed(double)",
            "Travel.speedFactor(double)",
            "Travel.within(double)",
            "Wander.speedFactor(double)",
            "UtilityAction.consider(Consideration, Curve)",
            "Builder.action(String, Behavior, Consumer)",
            "Abilities.approach(ActorKey)",
            "Hazards.lineUp(ActorKey)");

    @Test
    void everyStockFactorySettingAndConstantHasACounterpartInFiles() throws Exception {
        Set<String> used = new HashSet<>();
        for (Class<?> vocabulary : classesBeside(Registry.class)) {
            used.addAll(references(vocabulary));
        }
        Set<String> missing = new TreeSet<>();
        for (Class<?> module : List.of(Brain.class, Query.class, Combat.class)) {
            for (Class<?> type : exportedBeside(module)) {
                if (Modifier.isPublic(type.getModifiers()) && !type.isEnum() && !isRunTime(type)) {
                    addMissing(type, used, missing);
                }
            }
        }
        for (Class<?> module : List.of(Behavior.class, BehaviorTree.class, StateTree.class, Sight.class, Move.class)) {
            for (Class<?> type : exportedBeside(module)) {
                if (Modifier.isPublic(type.getModifiers()) && describesAgents(type)) {
                    addMissing(type, used, missing);
                }
            }
        }
        assertThat(missing).containsExactlyInAnyOrderElementsOf(LEFT_OUT);
    }

    /** The other modules are mostly the world's machinery, so of those only such types count. */
    private static boolean describesAgents(Class<?> type) {
        List<Class<?>> parts = List.of(
                Behavior.class,
                Condition.class,
                Trait.class,
                Zone.class,
                MoveOptions.class,
                Cooldown.class,
                Alert.class,
                TransitionBuilder.class);
        Stream<Class<?>> made = Stream.of(type.getDeclaredMethods())
                .filter(method -> Modifier.isStatic(method.getModifiers()) && Modifier.isPublic(method.getModifiers()))
                .map(Method::getReturnType);
        return Stream.concat(Stream.of(type), made)
                .anyMatch(one -> parts.stream().anyMatch(part -> part.isAssignableFrom(one)));
    }

    /** The game makes and sets up the world's systems, and fills in poses. */
    private static boolean isRunTime(Class<?> type) {
        return List.of(Queries.class, Combat.class, Tokens.class, SocketPose.class, QueryNeeds.class)
                .contains(type);
    }

    private static void addMissing(Class<?> type, Set<String> used, Set<String> missing) {
        String owner = type.getName().replace('.', '/') + ".";
        for (Method method : type.getDeclaredMethods()) {
            Class<?> made = method.getReturnType();
            boolean builds = Modifier.isStatic(method.getModifiers())
                    ? !made.isPrimitive()
                    : made == type || Behavior.class.isAssignableFrom(made);
            String descriptor =
                    MethodType.methodType(made, method.getParameterTypes()).toMethodDescriptorString();
            if (builds
                    && Modifier.isPublic(method.getModifiers())
                    && !used.contains(owner + method.getName() + descriptor)) {
                missing.add(Stream.of(method.getParameterTypes())
                        .map(Class::getSimpleName)
                        .collect(Collectors.joining(", ", type.getSimpleName() + "." + method.getName() + "(", ")")));
            }
        }
        for (var field : type.getFields()) {
            boolean constant =
                    Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive();
            if (constant
                    && !used.contains(owner + field.getName() + field.getType().descriptorString())) {
                missing.add(type.getSimpleName() + "." + field.getName());
            }
        }
    }

    private static List<Class<?>> exportedBeside(Class<?> one) throws Exception {
        return classesBeside(one).stream()
                .filter(type -> !type.getPackageName().contains(".internal"))
                .toList();
    }

    /** Every class of the same jar or folder. */
    private static List<Class<?>> classesBeside(Class<?> one) throws Exception {
        Path source =
                Path.of(one.getProtectionDomain().getCodeSource().getLocation().toURI());
        try (FileSystem jar = Files.isDirectory(source) ? null : FileSystems.newFileSystem(source)) {
            Path root = jar == null ? source : jar.getPath("/");
            List<Class<?>> classes = new ArrayList<>();
            try (Stream<Path> files = Files.walk(root.resolve("dev"))) {
                for (Path file :
                        files.filter(path -> path.toString().endsWith(".class")).toList()) {
                    String name = root.relativize(file)
                            .toString()
                            .replace(".class", "")
                            .replaceAll("[/\\\\]", ".");
                    classes.add(Class.forName(name, false, one.getClassLoader()));
                }
            }
            return classes;
        }
    }

    /** The fields and methods in a class's constant pool, each as owner.name and descriptor. */
    private static List<String> references(Class<?> type) throws IOException {
        String path = "/" + type.getName().replace('.', '/') + ".class";
        try (DataInputStream in = new DataInputStream(type.getResourceAsStream(path))) {
            in.skipNBytes(8);
            int count = in.readUnsignedShort();
            String[] text = new String[count];
            int[] first = new int[count];
            int[] second = new int[count];
            List<Integer> members = new ArrayList<>();
            for (int i = 1; i < count; i++) {
                int tag = in.readUnsignedByte();
                switch (tag) {
                    case 1 -> text[i] = in.readUTF();
                    case 7, 8, 16 -> first[i] = in.readUnsignedShort();
                    case 15 -> in.skipNBytes(3);
                    case 5, 6 -> {
                        // A long or a double takes two entries.
                        in.skipNBytes(8);
                        i++;
                    }
                    default -> {
                        first[i] = in.readUnsignedShort();
                        second[i] = in.readUnsignedShort();
                    }
                }
                if (tag >= 9 && tag <= 11) {
                    members.add(i);
                }
            }
            return members.stream()
                    .map(i -> text[first[first[i]]] + "." + text[first[second[i]]] + text[second[second[i]]])
                    .toList();
        }
    }
}
