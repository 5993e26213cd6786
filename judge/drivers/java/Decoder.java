package judge;

import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns one request into whatever types the method declares. */
final class Decoder {
    /** Every graph node that was made, since a copy may share none. */
    final Set<Object> graphNodes = Collections.newSetFromMap(new IdentityHashMap<>());

    private final Map<Class<?>, NodeClass> nodeClasses = new HashMap<>();
    private final byte[] bytes;
    private int at;

    Decoder(byte[] bytes) {
        this.bytes = bytes;
    }

    Object read(Kind kind, Type type) throws Misfit, ReflectiveOperationException {
        Class<?> declared = Containers.erase(type);
        switch (kind.name) {
            case "int":
            case "long":
                return integer(readLong('i'), declared, kind);
            case "double":
                double number = bytes[at] == 'i' ? readLong('i') : Double.longBitsToDouble(readLong('d'));
                if (declared == float.class || declared == Float.class) {
                    return (float) number;
                }
                return declared == double.class ? number : held(number, declared, kind);
            case "bool":
                boolean truth = bytes[at] == 't';
                expect(truth ? 't' : 'f');
                return declared == boolean.class ? truth : held(truth, declared, kind);
            case "char":
                char letter = readChar();
                if (declared == char.class || declared.isInstance(letter)) {
                    return letter;
                }
                return held(String.valueOf(letter), declared, kind);
            case "string":
                return held(readString(), declared, kind);
            case "tree":
                return readTree(nodeClass(declared, kind));
            case "linked-list":
                return readLinkedList(nodeClass(declared, kind));
            case "graph":
                return readGraph(nodeClass(declared, kind));
            default:
                return readList(kind.item, Containers.itemType(type), declared);
        }
    }

    private static Object held(Object value, Class<?> declared, Kind kind) throws Misfit {
        if (!declared.isInstance(value)) {
            throw new Misfit("`" + declared.getSimpleName() + "` cannot hold the " + kind.name + " " + value);
        }
        return value;
    }

    private static Object integer(long number, Class<?> declared, Kind kind) throws Misfit {
        if (declared == long.class || declared == Long.class) {
            return number;
        } else if ((declared == short.class || declared == Short.class) && number == (short) number) {
            return (short) number;
        } else if ((declared == byte.class || declared == Byte.class) && number == (byte) number) {
            return (byte) number;
        } else if (kind.name.equals("int") && number == (int) number) {
            return declared == int.class ? (int) number : held((int) number, declared, kind);
        }
        return held(number, declared, kind);
    }

    private Object readList(Kind item, Type itemType, Class<?> declared) throws Misfit, ReflectiveOperationException {
        int count = readLength('l');
        // The rows of a grid are read without boxing each cell.
        if (declared == int[].class && item.name.equals("int")) {
            int[] row = new int[count];
            for (int index = 0; index < count; index++) {
                row[index] = readInt();
            }
            return row;
        } else if (declared == char[].class && item.name.equals("char")) {
            char[] row = new char[count];
            for (int index = 0; index < count; index++) {
                row[index] = readChar();
            }
            return row;
        }
        Object[] items = new Object[count];
        for (int index = 0; index < count; index++) {
            items[index] = read(item, itemType);
        }
        return Containers.holding(items, declared);
    }

    private NodeClass nodeClass(Class<?> declared, Kind kind) throws Misfit {
        NodeClass known = nodeClasses.get(declared);
        if (known == null) {
            known = new NodeClass(declared, kind.name);
            nodeClasses.put(declared, known);
        }
        return known;
    }

    private Object readTree(NodeClass nodeClass) throws Misfit, ReflectiveOperationException {
        int count = readLength('l');
        List<Object> nodes = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            if (bytes[at] == 'n') {
                at++;
                continue;
            }
            Object node = nodeClass.create(readInt());
            if (index > 0) {
                nodeClass.link(nodes.get((index - 1) / 2), (index - 1) % 2, node);
            }
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    private Object readLinkedList(NodeClass nodeClass) throws Misfit, ReflectiveOperationException {
        Object[] nodes = new Object[readLength('l')];
        for (int index = 0; index < nodes.length; index++) {
            nodes[index] = nodeClass.create(readInt());
            if (index > 0) {
                nodeClass.link(nodes[index - 1], 0, nodes[index]);
            }
        }
        return nodes.length == 0 ? null : nodes[0];
    }

    private Object readGraph(NodeClass nodeClass) throws Misfit, ReflectiveOperationException {
        Object[] nodes = new Object[readLength('l')];
        for (int index = 0; index < nodes.length; index++) {
            nodes[index] = nodeClass.create(index + 1);
            graphNodes.add(nodes[index]);
        }
        for (Object node : nodes) {
            Object[] neighbors = new Object[readLength('l')];
            for (int index = 0; index < neighbors.length; index++) {
                int label = readInt();
                if (label < 1 || label > nodes.length) {
                    throw new Misfit("the graph has no node " + label);
                }
                neighbors[index] = nodes[label - 1];
            }
            nodeClass.link(node, 0, Containers.holding(neighbors, nodeClass.links[0].getType()));
        }
        return nodes.length == 0 ? null : nodes[0];
    }

    private int readInt() throws Misfit {
        long number = readLong('i');
        if (number != (int) number) {
            throw new Misfit("`int` cannot hold " + number);
        }
        return (int) number;
    }

    private char readChar() throws Misfit {
        if (readLength('s') != 1) {
            throw new Misfit("the input has a string where one ASCII character belongs");
        }
        return (char) bytes[at++];
    }

    private String readString() throws Misfit {
        int length = readLength('s');
        at += length;
        return new String(bytes, at - length, length, StandardCharsets.UTF_8);
    }

    private long readLong(char tag) throws Misfit {
        expect(tag);
        long low = fourBytes() & 0xFFFF_FFFFL;
        return (long) fourBytes() << 32 | low;
    }

    private int readLength(char tag) throws Misfit {
        expect(tag);
        return fourBytes();
    }

    private int fourBytes() {
        return bytes[at++] & 0xFF | (bytes[at++] & 0xFF) << 8 | (bytes[at++] & 0xFF) << 16 | bytes[at++] << 24;
    }

    private void expect(char tag) throws Misfit {
        if (bytes[at++] != tag) {
            throw new Misfit("the input has a value that is not of the problem's type");
        }
    }
}
