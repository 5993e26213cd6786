package judge;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Turns a returned tree, linked list or graph into the lists that a case is written with. */
final class Structures {
    /** Subtrees may be shared, so a few nodes can spell out a tree of any size. */
    private static final int MOST_SLOTS = 5_000_000;

    private final NodeClass nodeClass;

    private Structures(NodeClass nodeClass) {
        this.nodeClass = nodeClass;
    }

    static List<?> flatten(Object first, String kind, Set<Object> inputNodes) throws Unwritable, IllegalAccessException {
        Structures structures;
        try {
            structures = new Structures(new NodeClass(first.getClass(), kind));
        } catch (Misfit misfit) {
            throw new Unwritable("something that is not a " + kind + ": " + misfit.getMessage());
        }
        if (kind.equals("graph")) {
            return structures.adjacencyLists(first, inputNodes);
        } else if (structures.hasCycle(first)) {
            throw new Unwritable("a " + kind.replace('-', ' ') + " with a cycle");
        }
        return structures.levels(first);
    }

    /** A depth-first search, in which a node is open until all that it leads to has been seen. */
    private boolean hasCycle(Object root) throws IllegalAccessException {
        Map<Object, Boolean> isOpen = new IdentityHashMap<>();
        Deque<Object> path = new ArrayDeque<>(List.of(root));
        while (!path.isEmpty()) {
            Object node = path.peek();
            isOpen.put(node, true);
            Object unseen = null;
            for (Field link : nodeClass.links) {
                Object child = link.get(node);
                Boolean childIsOpen = isOpen.get(child);
                if (childIsOpen != null && childIsOpen) {
                    return true;
                } else if (child != null && childIsOpen == null) {
                    unseen = child;
                }
            }
            if (unseen == null) {
                isOpen.put(path.pop(), false);
            } else {
                path.push(unseen);
            }
        }
        return false;
    }

    /** Level order, with a null for each missing child. A linked list has one node on each level. */
    private List<Object> levels(Object root) throws Unwritable, IllegalAccessException {
        List<Object> slots = new ArrayList<>(List.of(root));
        int lastNode = 0;
        for (int next = 0; next < slots.size(); next++) {
            Object node = slots.get(next);
            if (slots.size() > MOST_SLOTS) {
                throw new Unwritable("millions of nodes");
            } else if (node != null) {
                for (Field link : nodeClass.links) {
                    slots.add(link.get(node));
                }
                slots.set(next, nodeClass.value.get(node));
                lastNode = next;
            }
        }
        return slots.subList(0, lastNode + 1);
    }

    private List<List<Long>> adjacencyLists(Object first, Set<Object> inputNodes)
            throws Unwritable, IllegalAccessException {
        List<Object> nodes = reachable(first);
        for (Object node : nodes) {
            if (inputNodes.contains(node)) {
                throw new Unwritable("a graph that shares node " + label(node) + " with the input");
            }
        }
        TreeMap<Long, List<Long>> lists = new TreeMap<>();
        for (Object node : nodes) {
            List<Long> labels = new ArrayList<>();
            for (Object neighbor : neighbors(node)) {
                labels.add(label(neighbor));
            }
            if (lists.put(label(node), labels) != null) {
                throw new Unwritable("a graph in which two nodes have the val " + label(node));
            }
        }
        if (lists.firstKey() != 1 || lists.lastKey() != nodes.size()) {
            long stray = lists.firstKey() < 1 ? lists.firstKey() : lists.lastKey();
            throw new Unwritable("a graph whose vals are not 1 to " + nodes.size() + ": one is " + stray);
        } else if (label(first) != 1) {
            throw new Unwritable("node " + label(first) + " of a graph, not node 1");
        }
        return new ArrayList<>(lists.values());
    }

    private List<Object> reachable(Object first) throws Unwritable, IllegalAccessException {
        List<Object> nodes = new ArrayList<>(List.of(first));
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        visited.add(first);
        for (int next = 0; next < nodes.size(); next++) {
            for (Object neighbor : neighbors(nodes.get(next))) {
                if (neighbor == null) {
                    throw new Unwritable("a graph in which node " + label(nodes.get(next)) + " has a null neighbor");
                } else if (visited.add(neighbor)) {
                    nodes.add(neighbor);
                }
            }
        }
        return nodes;
    }

    private Collection<?> neighbors(Object node) throws Unwritable, IllegalAccessException {
        Object neighbors = nodeClass.links[0].get(node);
        if (neighbors instanceof Object[]) {
            return Arrays.asList((Object[]) neighbors);
        } else if (neighbors instanceof Collection) {
            return (Collection<?>) neighbors;
        }
        throw new Unwritable("a graph in which node " + label(node) + " has no list of neighbors");
    }

    private long label(Object node) throws Unwritable, IllegalAccessException {
        Object label = nodeClass.value.get(node);
        if (!(label instanceof Number)) {
            throw new Unwritable("a graph with the val " + label);
        }
        return ((Number) label).longValue();
    }
}
