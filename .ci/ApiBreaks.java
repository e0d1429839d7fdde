import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/**
 * The verdict of {@code compat}: every break is listed, every listed one is real, and each has its changelog entry.
 *
 * <p>Its arguments are the list, the changelog, the released version, a file of the breaks that japicmp cannot see, a file
 * of the interfaces that may gain methods, a file of the classes that were not public, and japicmp's XML reports.
 */
final class ApiBreaks {
    private static final String ENTRY = "changelog:";
    private static final Set<String> GONE = Set.of("CLASS_REMOVED", "CLASS_NO_LONGER_PUBLIC");
    private static final Set<String> NEW_METHOD =
            Set.of("METHOD_ADDED_TO_INTERFACE", "METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE");
    private static final Set<String> NOW_ABSTRACT =
            Set.of("CLASS_NOW_ABSTRACT", "METHOD_NOW_ABSTRACT", "METHOD_ABSTRACT_ADDED_TO_CLASS");

    /** From the name of a class, or of a member with all its overloads, to the kinds of break. */
    private final Map<String, Set<String>> breaks = new TreeMap<>();

    private final List<String> problems = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        ApiBreaks check = new ApiBreaks();
        Files.readAllLines(Path.of(args[3])).forEach(lost -> check.add(lost, "REMOVED"));
        List<String> mayGrow = Files.readAllLines(Path.of(args[4]));
        List<String> hidden = Files.readAllLines(Path.of(args[5]));
        for (String report : List.of(args).subList(6, args.length)) {
            Element root = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(Path.of(report).toFile())
                    .getDocumentElement();
            for (Element type : descendants(root, "class")) {
                // What is nested in an interface counts as public, even if no user can name that interface.
                if (!hidden.contains(type.getAttribute("fullyQualifiedName").replaceFirst("\\$.*", ""))) {
                    check.readClass(type, mayGrow);
                }
            }
        }
        check.judge(Path.of(args[0]), Path.of(args[1]), args[2]);
        if (!check.problems.isEmpty()) {
            check.problems.forEach(problem -> System.err.println("compat: " + problem));
            System.exit(1);
        }
        System.out.println("nothing that " + args[2] + " offered is broken"
                + (check.breaks.isEmpty() ? "" : ", but for the " + check.breaks.size() + " listed in " + args[0]));
    }

    private void readClass(Element type, List<String> mayGrow) {
        String name = type.getAttribute("fullyQualifiedName");
        List<Element> changes = descendants(type, "compatibilityChange");
        boolean isGone = changes.stream().anyMatch(change -> GONE.contains(change.getAttribute("type")));
        for (Element change : changes) {
            String kind = change.getAttribute("type");
            boolean harmless = change.getAttribute("binaryCompatible").equals("true")
                    && change.getAttribute("sourceCompatible").equals("true");
            boolean promised = (mayGrow.contains(name) && NEW_METHOD.contains(kind))
                    || (NOW_ABSTRACT.contains(kind) && (mayGrow.contains(name) || !hadConstructor(type)));
            if (!harmless && !promised) {
                add(isGone ? name : name + memberOf(change), kind);
            }
        }
    }

    /** Without one, no program could make the class or extend it, so none can notice what in it is abstract. */
    private static boolean hadConstructor(Element type) {
        return descendants(type, "classType").get(0).getAttribute("oldType").equals("INTERFACE")
                || descendants(type, "constructor").stream()
                        .flatMap(constructor -> descendants(constructor, "modifier").stream())
                        .anyMatch(modifier -> Set.of("PUBLIC", "PROTECTED").contains(modifier.getAttribute("oldValue")));
    }

    /** Empty for a change to the class itself. */
    private static String memberOf(Node change) {
        for (Node node = change; node instanceof Element element; node = node.getParentNode()) {
            if (Set.of("method", "field").contains(element.getTagName())) {
                return "#" + element.getAttribute("name");
            } else if (element.getTagName().equals("constructor")) {
                return "#new";
            }
        }
        return "";
    }

    private void add(String name, String kind) {
        breaks.computeIfAbsent(name, unused -> new TreeSet<>()).add(kind);
    }

    private void judge(Path list, Path changelog, String released) throws IOException {
        Map<String, String> listed = readList(list);
        String news = oneLine(Files.readString(changelog).split("(?m)^## \\Q" + released + "\\E( |$)")[0]);
        for (String words : new TreeSet<>(listed.values())) {
            if (!words.isEmpty() && !news.contains(words)) {
                problems.add(changelog + " has no entry since " + released + " with the words \"" + words + "\", which "
                        + list + " quotes: write the upgrade step there");
            }
        }
        listed.forEach((name, words) -> {
            if (!breaks.containsKey(name)) {
                problems.add(list + " lists " + name + ", which is not broken: delete that line");
            } else if (words.isEmpty()) {
                problems.add(list + " lists " + name + " with no changelog entry: put it under a line \"" + ENTRY
                        + " WORDS OF THE ENTRY\"");
            }
        });
        StringBuilder unlisted = new StringBuilder();
        breaks.forEach((name, kinds) -> {
            if (!listed.containsKey(name)) {
                unlisted.append("\n").append(name).append("  # ").append(String.join(", ", kinds));
            }
        });
        if (!unlisted.isEmpty()) {
            problems.add("these break programs written for " + released + ". Undo them, or give the upgrade step in "
                    + changelog + " and add these lines to " + list + ":\n" + ENTRY + " WORDS OF THE ENTRY" + unlisted);
        }
    }

    /** From each listed name to the words of its entry, which are empty if it has none. */
    private static Map<String, String> readList(Path list) throws IOException {
        Map<String, String> listed = new LinkedHashMap<>();
        String words = "";
        for (String line : Files.readAllLines(list)) {
            String name = oneLine(line.replaceFirst("(^|\\s)#.*", ""));
            if (name.startsWith(ENTRY)) {
                words = oneLine(line.strip().substring(ENTRY.length()));
            } else if (!name.isEmpty()) {
                listed.put(name, words);
            }
        }
        return listed;
    }

    private static String oneLine(String text) {
        return text.strip().replaceAll("\\s+", " ");
    }

    private static List<Element> descendants(Element parent, String tag) {
        NodeList nodes = parent.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }
}
