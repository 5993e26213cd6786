package judge;

/** A type of the problem's signature. */
final class Kind {
    /** As a manifest spells it, such as {@code list<int>}. */
    final String name;
    /** Null unless it is a list or a set. */
    final Kind item;

    Kind(String name) {
        this.name = name;
        int opening = name.indexOf('<');
        item = opening < 0 ? null : new Kind(name.substring(opening + 1, name.length() - 1));
    }

    /** The name of what is left when every list and set is taken off. */
    String leaf() {
        return item == null ? name : item.leaf();
    }
}
