package judge;

/** An answer that no value can stand for. The message says what it is instead. */
final class Unwritable extends Exception {
    private static final long serialVersionUID = 1;

    Unwritable(String description) {
        super(description);
    }
}
