package judge;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryUsage;
import java.nio.charset.StandardCharsets;
import java.util.StringTokenizer;

/** How much memory the solution holds, and how much the JVM has left. */
final class Memory {
    /** For the JVM's compilers and threads, which reserve theirs as they go. */
    private static final long SPARE_BYTES = 192 << 20;

    private Memory() {}

    /** The JVM would collect a full heap several times before it gave up, and so run out of time. */
    static boolean holdsMoreThan(long limit) {
        if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() <= limit) {
            return false;
        }
        long survived = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            MemoryUsage usage = pool.getCollectionUsage();
            survived += usage == null ? 0 : usage.getUsed();
        }
        return survived > limit;
    }

    /** A JVM that barely starts under {@code ulimit -v} dies later, and the solution would be blamed. */
    static boolean isShortOfAddressSpace() {
        try {
            String limit = wordAfter("Max address space", "/proc/self/limits");
            if (limit.equals("unlimited")) {
                return false;
            }
            long used = 1024 * Long.parseLong(wordAfter("VmSize:", "/proc/self/status"));
            return Long.parseLong(limit) - used < SPARE_BYTES;
        } catch (IOException | NumberFormatException notLinux) {
            return false;
        }
    }

    private static String wordAfter(String label, String path) throws IOException {
        try (InputStream file = new FileInputStream(path)) {
            String text = new String(file.readAllBytes(), StandardCharsets.ISO_8859_1);
            int start = text.indexOf(label);
            return start < 0 ? "" : new StringTokenizer(text.substring(start + label.length())).nextToken();
        }
    }
}
