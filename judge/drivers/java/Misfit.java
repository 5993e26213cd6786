package judge;

/** The method cannot be called as it is declared. That is an error, and no verdict. */
final class Misfit extends Exception {
    private static final long serialVersionUID = 1;

    Misfit(String message) {
        super(message);
    }
}
