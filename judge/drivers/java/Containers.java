package judge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.TreeSet;

/** Arrays and collections, as a method declares them. */
final class Containers {
    private Containers() {}

    static Class<?> erase(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return erase(((ParameterizedType) type).getRawType());
        } else if (type instanceof WildcardType) {
            return erase(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof GenericArrayType) {
            return Array.newInstance(erase(itemType(type)), 0).getClass();
        }
        return erase(((TypeVariable<?>) type).getBounds()[0]);
    }

    static Type itemType(Type type) {
        if (type instanceof Class) {
            return ((Class<?>) type).isArray() ? ((Class<?>) type).getComponentType() : Object.class;
        } else if (type instanceof ParameterizedType) {
            Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
            return arguments.length == 1 ? arguments[0] : Object.class;
        } else if (type instanceof WildcardType) {
            return itemType(((WildcardType) type).getUpperBounds()[0]);
        } else if (type instanceof GenericArrayType) {
            return ((GenericArrayType) type).getGenericComponentType();
        }
        return itemType(((TypeVariable<?>) type).getBounds()[0]);
    }

    static Object holding(Object[] items, Class<?> declared) throws Misfit, ReflectiveOperationException {
        if (declared.isArray()) {
            Object array = Array.newInstance(declared.getComponentType(), items.length);
            if (array instanceof Object[]) {
                System.arraycopy(items, 0, array, 0, items.length);
            } else {
                for (int index = 0; index < items.length; index++) {
                    Array.set(array, index, items[index]);
                }
            }
            return array;
        }
        Collection<Object> collection = empty(declared);
        for (Object item : items) {
            collection.add(item);
        }
        return collection;
    }

    @SuppressWarnings("unchecked")
    private static Collection<Object> empty(Class<?> declared) throws Misfit, ReflectiveOperationException {
        if (declared.isAssignableFrom(ArrayList.class)) {
            return new ArrayList<>();
        } else if (declared.isAssignableFrom(HashSet.class)) {
            return new HashSet<>();
        } else if (declared.isAssignableFrom(LinkedList.class)) {
            return new LinkedList<>();
        } else if (declared.isAssignableFrom(TreeSet.class)) {
            return new TreeSet<>();
        } else if (!Collection.class.isAssignableFrom(declared)) {
            throw new Misfit("`" + declared.getSimpleName() + "` cannot hold a list");
        }
        return (Collection<Object>) new Factory(declared).create();
    }
}
