package judge;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The fields of a tree, list or graph node, whether the class is the supplied one or the learner's. */
final class NodeClass {
    /** LeetCode's name first, and then those of other sites. */
    private static final String[] VALUE_NAMES = {"val", "value", "data", "label", "key"};

    final Field value;
    /** The two children, the next node, or the neighbours. */
    final Field[] links;

    private final Factory factory;

    NodeClass(Class<?> type, String kind) throws Misfit {
        String[] names = linkNames(kind);
        links = new Field[names.length];
        for (int index = 0; index < names.length; index++) {
            links[index] = field(type, names[index]);
        }
        value = field(type, VALUE_NAMES);
        factory = new Factory(type);
    }

    /** None if the kind is not made of nodes. */
    static String[] linkNames(String kind) {
        switch (kind) {
            case "tree":
                return new String[] {"left", "right"};
            case "linked-list":
                return new String[] {"next"};
            case "graph":
                return new String[] {"neighbors"};
            default:
                return new String[0];
        }
    }

    private static Field field(Class<?> type, String... names) throws Misfit {
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            if (each.getClassLoader() instanceof FolderLoader) {
                fields.addAll(List.of(each.getDeclaredFields()));
            }
        }
        for (String name : names) {
            for (Field field : fields) {
                if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new Misfit("`" + type.getSimpleName() + "` has no field `" + names[0] + "`");
    }

    Object create(Object content) throws Misfit, ReflectiveOperationException {
        Object node = factory.create();
        set(value, node, content);
        return node;
    }

    void link(Object node, int link, Object to) throws Misfit {
        set(links[link], node, to);
    }

    private static void set(Field field, Object node, Object content) throws Misfit {
        try {
            field.set(node, content);
        } catch (IllegalAccessException | IllegalArgumentException refused) {
            String owner = field.getDeclaringClass().getSimpleName();
            throw new Misfit("the field `" + field.getName() + "` of `" + owner + "` cannot be set");
        }
    }
}
