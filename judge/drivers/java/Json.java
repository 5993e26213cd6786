package judge;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;

/** JSON to and from the bytes that {@link Decoder} reads and {@link Encoder} writes. */
final class Json {
    private final String text;
    private int at;

    private Json(String text) {
        this.text = text;
    }

    /** The values of an object's members, in order. */
    static byte[] readArguments(String text) throws Misfit {
        Json json = new Json(text);
        try {
            return json.members();
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            long line = text.chars().limit(json.at).filter(letter -> letter == '\n').count() + 1;
            throw new Misfit(
                    "input.json: cannot read line " + line + ". Write an object with a member for each parameter");
        }
    }

    /** In LeetCode's notation. */
    static String spell(byte[] value) {
        return spell(ByteBuffer.wrap(value).order(ByteOrder.LITTLE_ENDIAN));
    }

    private byte[] members() {
        ByteArrayOutputStream values = new ByteArrayOutputStream();
        require("{");
        do {
            require("\"");
            string();
            require(":");
            value(values);
        } while (take(","));
        require("}");
        return values.toByteArray();
    }

    private boolean take(String token) {
        while (Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        boolean isNext = text.startsWith(token, at);
        at += isNext ? token.length() : 0;
        return isNext;
    }

    private void require(String token) {
        if (!take(token)) {
            throw new IllegalArgumentException();
        }
    }

    private void value(ByteArrayOutputStream out) {
        if (take("[")) {
            list(out);
        } else if (take("\"")) {
            byte[] letters = string().getBytes(StandardCharsets.UTF_8);
            write(out, 's', letters.length, Integer.BYTES);
            out.writeBytes(letters);
        } else if (take("null")) {
            out.write('n');
        } else if (take("true")) {
            out.write('t');
        } else if (take("false")) {
            out.write('f');
        } else {
            number(out);
        }
    }

    private void number(ByteArrayOutputStream out) {
        int start = at;
        while ("+-.0123456789eE".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        String digits = text.substring(start, at);
        if (digits.chars().allMatch(letter -> letter == '-' || Character.isDigit(letter))) {
            write(out, 'i', Long.parseLong(digits), Long.BYTES);
        } else {
            write(out, 'd', Double.doubleToLongBits(Double.parseDouble(digits)), Long.BYTES);
        }
    }

    private void list(ByteArrayOutputStream out) {
        ByteArrayOutputStream items = new ByteArrayOutputStream();
        int count = 0;
        for (; !take("]"); count++) {
            if (count > 0) {
                require(",");
            }
            value(items);
        }
        write(out, 'l', count, Integer.BYTES);
        out.writeBytes(items.toByteArray());
    }

    /** From after its opening quote. */
    private String string() {
        StringBuilder letters = new StringBuilder();
        for (char letter = text.charAt(at++); letter != '"'; letter = text.charAt(at++)) {
            letters.append(letter == '\\' ? escaped() : letter);
        }
        return letters.toString();
    }

    private char escaped() {
        char letter = text.charAt(at++);
        if (letter == 'u') {
            at += 4;
            return (char) Integer.parseInt(text.substring(at - 4, at), 16);
        }
        int index = "bfnrt".indexOf(letter);
        return index < 0 ? letter : "\b\f\n\r\t".charAt(index);
    }

    private static void write(ByteArrayOutputStream out, char tag, long number, int bytes) {
        out.write(tag);
        for (int index = 0; index < bytes; index++) {
            out.write((int) (number >> (Byte.SIZE * index)));
        }
    }

    private static String spell(ByteBuffer bytes) {
        byte tag = bytes.get();
        switch (tag) {
            case 'n':
                return "null";
            case 't':
            case 'f':
                return String.valueOf(tag == 't');
            case 'i':
                return String.valueOf(bytes.getLong());
            case 'd':
                return String.valueOf(bytes.getDouble());
            case 'l':
                StringJoiner items = new StringJoiner(", ", "[", "]");
                for (int left = bytes.getInt(); left > 0; left--) {
                    items.add(spell(bytes));
                }
                return items.toString();
            default:
                byte[] letters = new byte[bytes.getInt()];
                bytes.get(letters);
                String text = new String(letters, StandardCharsets.UTF_8);
                return tag == 's' ? quoted(text) : text;
        }
    }

    private static String quoted(String text) {
        StringBuilder spelled = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            spelled.append(letter == '"' || letter == '\\' ? "\\" : "");
            spelled.append(letter < ' ' ? String.format("\\u%04x", (int) letter) : String.valueOf(letter));
        }
        return spelled.append('"').toString();
    }
}
