package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;

/** Makes objects of a learner's class: by its simplest constructor, given zeros and any outer object. */
final class Factory {
    private final Constructor<?> constructor;
    private final Object[] zeros;
    /** Null unless the class is an inner one. */
    private final Factory outer;

    Factory(Class<?> type) throws Misfit {
        if (type.isEnum() || Modifier.isAbstract(type.getModifiers())) {
            throw new Misfit("no `" + type.getSimpleName() + "` can be made with `new`. Use a plain class");
        }
        Constructor<?> simplest = null;
        for (Constructor<?> each : type.getDeclaredConstructors()) {
            if (simplest == null || complexity(each) < complexity(simplest)) {
                simplest = each;
            }
        }
        constructor = simplest;
        constructor.setAccessible(true);
        Class<?>[] types = constructor.getParameterTypes();
        zeros = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            zeros[index] = Array.get(Array.newInstance(types[index], 1), 0);
        }
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        outer = isInner ? new Factory(types[0]) : null;
    }

    /** A zero is safer to pass than a null, so {@code TreeNode(int)} beats {@code TreeNode(int[])}. */
    private static int complexity(Constructor<?> constructor) {
        int complexity = 0;
        for (Class<?> type : constructor.getParameterTypes()) {
            complexity += type.isPrimitive() ? 2 : 3;
        }
        return complexity;
    }

    Object create() throws ReflectiveOperationException {
        Object[] arguments = zeros.clone();
        if (outer != null) {
            arguments[0] = outer.create();
        }
        return constructor.newInstance(arguments);
    }
}
