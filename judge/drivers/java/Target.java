package judge;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The method to judge.
 *
 * <p>The command line is the folder of classes, the class, the method, the index of the parameter that
 * holds the answer (or -1), and the answer's kind. Then come each parameter's kind and the simple name
 * of its type, which tells overloads apart.
 */
final class Target {
    private static final int FIRST_PARAMETER = 5;

    private final int changes;
    private final Kind returns;
    private final List<Kind> kinds = new ArrayList<>();
    private final Method method;
    private final Type[] types;
    /** Null for a static method. */
    private final Factory instances;

    Target(String[] commandLine) throws Misfit {
        changes = Integer.parseInt(commandLine[3]);
        returns = new Kind(commandLine[4]);
        for (int at = FIRST_PARAMETER; at < commandLine.length; at += 2) {
            kinds.add(new Kind(commandLine[at]));
        }
        Class<?> owner = load(commandLine[0], commandLine[1], true);
        method = find(owner, commandLine);
        method.setAccessible(true);
        types = method.getGenericParameterTypes();
        instances = Modifier.isStatic(method.getModifiers()) ? null : new Factory(owner);
    }

    /** Runs none of the solution's code. */
    static Method locate(String[] commandLine) throws Misfit {
        return find(load(commandLine[0], commandLine[1], false), commandLine);
    }

    private static Class<?> load(String folder, String name, boolean initialises) throws Misfit {
        ClassLoader loader = new FolderLoader(folder);
        Thread.currentThread().setContextClassLoader(loader);
        try {
            return Class.forName(name, initialises, loader);
        } catch (ClassNotFoundException missing) {
            throw new Misfit("the file has no class `" + name + "`. Put the method in one of that name");
        }
    }

    private static Method find(Class<?> owner, String[] commandLine) throws Misfit {
        String name = commandLine[2];
        List<String> spellings = new ArrayList<>();
        for (int at = FIRST_PARAMETER; at < commandLine.length; at += 2) {
            spellings.add(commandLine[at + 1]);
        }
        List<Method> methods = new ArrayList<>();
        for (Class<?> each = owner; each != null && each != Object.class; each = each.getSuperclass()) {
            methods.addAll(Arrays.asList(each.getDeclaredMethods()));
            if (each.getInterfaces().length > 0) {
                methods.addAll(Arrays.asList(each.getMethods()));
            }
        }
        Method best = null;
        int bestMatches = -1;
        for (Method method : methods) {
            Class<?>[] types = method.getParameterTypes();
            if (method.isBridge() || !method.getName().equals(name) || types.length != spellings.size()) {
                continue;
            }
            int matches = 0;
            for (int index = 0; index < types.length; index++) {
                matches += types[index].getSimpleName().equals(spellings.get(index)) ? 1 : 0;
            }
            if (matches > bestMatches) {
                best = method;
                bestMatches = matches;
            }
        }
        if (best == null) {
            throw new Misfit("`" + owner.getSimpleName() + "` has no `" + name + "` with " + spellings.size()
                    + " parameters. `judge show` gives the declaration");
        }
        return best;
    }

    Object[] readArguments(Decoder decoder) throws Misfit, ReflectiveOperationException {
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            try {
                arguments[index] = decoder.read(kinds.get(index), types[index]);
            } catch (Misfit misfit) {
                String place = "parameter " + (index + 1) + " of `" + method.getName() + "`: ";
                throw new Misfit(place + misfit.getMessage() + ". `judge show` gives the declaration");
            }
        }
        return arguments;
    }

    Object call(Object[] arguments) throws ReflectiveOperationException {
        return method.invoke(instances == null ? null : instances.create(), arguments);
    }

    byte[] writeAnswer(Object result, Object[] arguments, Decoder decoder) throws IllegalAccessException {
        if (changes >= 0) {
            return new Encoder(returns, Collections.emptySet()).encode(arguments[changes]);
        }
        return new Encoder(returns, decoder.graphNodes).encode(result);
    }
}
