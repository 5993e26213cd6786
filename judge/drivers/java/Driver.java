package judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Feeds cases to a Java solution. docs/code.md has the protocol.
 *
 * <p>The arguments are the class, the method and the simple name of each parameter's type.
 */
public final class Driver implements Runnable {
    private static final byte[] END_OF_CASE = "\0end of case\0".getBytes(StandardCharsets.UTF_8);
    private static final int FLUSH_EVERY_MS = 50;

    private final String[] target;
    private final DataInputStream requests;
    private final OutputStream replies;
    private final OutputStream prints;
    private final PrintStream printer;
    private Class<?> owner;

    private Driver(String[] target, String[] pipes) throws IOException {
        this.target = target;
        requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/" + pipes[0])));
        replies = new BufferedOutputStream(new FileOutputStream("/dev/fd/" + pipes[1]));
        prints = new FileOutputStream("/dev/fd/" + pipes[2]);
        printer = new PrintStream(new BufferedOutputStream(prints), false, "UTF-8");
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String[] settings = System.getenv("JUDGE_DRIVER").split(" ");
        Driver driver = new Driver(arguments, settings);
        System.setOut(driver.printer);
        System.setErr(driver.printer);
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                driver.printer.flush();
            }
        });
        // Half of what other languages get: the JVM takes several times its size to unwind an overflow.
        Thread solution = new Thread(null, driver, "solution", Long.parseLong(settings[3]) / 2);
        solution.start();
        // Prints are buffered for speed, but must be out before the judge ends a slow solution.
        while (solution.isAlive()) {
            solution.join(FLUSH_EVERY_MS);
            driver.printer.flush();
            if (holdsMoreThan(Long.getLong("judge.memory"))) {
                driver.printer.println("Terminating due to java.lang.OutOfMemoryError");
                break;
            }
        }
        System.exit(1);
    }

    /** The JVM would collect a full heap several times before it gave up, and so run out of time. */
    private static boolean holdsMoreThan(long limit) {
        long survived = 0;
        if (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory() > limit) {
            for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
                survived += pool.getCollectionUsage() == null ? 0 : pool.getCollectionUsage().getUsed();
            }
        }
        return survived > limit;
    }

    @Override
    public void run() {
        try {
            ThreadMXBean clock = ManagementFactory.getThreadMXBean();
            replies.write(new byte[] {'S', 0, 0, 0, 0, 0, 0, 0, 0});
            replies.flush();
            Method method;
            try {
                method = findMethod();
            } catch (ReflectiveOperationException | Error failure) {
                send('E', 0, describe(failure));
                return;
            }
            send('R', 0, new byte[0]);
            while (true) {
                answer(method, clock);
            }
        } catch (IOException judgeIsGone) {
            Runtime.getRuntime().halt(1);
        }
    }

    private Method findMethod() throws ReflectiveOperationException {
        Method best = null;
        int bestMatches = -1;
        List<Method> methods = new ArrayList<>();
        owner = Class.forName(target[0]);
        for (Class<?> each = owner; each != null; each = each.getSuperclass()) {
            methods.addAll(Arrays.asList(each.getDeclaredMethods()));
        }
        for (Method method : methods) {
            Class<?>[] types = method.getParameterTypes();
            if (!method.getName().equals(target[1]) || types.length != target.length - 2) {
                continue;
            }
            int matches = 0;
            for (int index = 0; index < types.length; index++) {
                matches += types[index].getSimpleName().equals(target[index + 2]) ? 1 : 0;
            }
            if (matches > bestMatches) {
                best = method;
                bestMatches = matches;
            }
        }
        if (best == null) {
            throw new NoSuchMethodException(target[1]);
        }
        best.setAccessible(true);
        return best;
    }

    private void answer(Method method, ThreadMXBean clock) throws IOException {
        byte[] request = new byte[Integer.reverseBytes(requests.readInt())];
        requests.readFully(request);
        try {
            ByteBuffer bytes = ByteBuffer.wrap(request).order(ByteOrder.LITTLE_ENDIAN);
            Type[] types = method.getGenericParameterTypes();
            Object[] arguments = new Object[types.length];
            for (int index = 0; index < types.length; index++) {
                arguments[index] = Wire.read(bytes, types[index]);
            }
            long start = clock.getCurrentThreadCpuTime();
            boolean isStatic = Modifier.isStatic(method.getModifiers());
            Object result = method.invoke(isStatic ? null : Wire.create(owner), arguments);
            long cpuNanos = clock.getCurrentThreadCpuTime() - start;
            send('A', cpuNanos, Wire.write(result));
        } catch (ReflectiveOperationException | RuntimeException | Error failure) {
            send('E', 0, describe(failure));
        }
    }

    /** The exception, at the innermost line that is the learner's. */
    private static byte[] describe(Throwable failure) {
        while (failure.getCause() != null
                && (failure instanceof ReflectiveOperationException || failure instanceof LinkageError)) {
            failure = failure.getCause();
        }
        String text = failure.toString() + (failure instanceof StackOverflowError ? ": stack overflow" : "");
        for (StackTraceElement frame : failure.getStackTrace()) {
            if (frame.getClassName().startsWith("learner.")) {
                text = frame.getFileName() + ":" + frame.getLineNumber() + ": " + text;
                break;
            }
        }
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private void send(char kind, long cpuNanos, byte[] payload) throws IOException {
        printer.flush();
        prints.write(END_OF_CASE);
        ByteBuffer header = ByteBuffer.allocate(9).order(ByteOrder.LITTLE_ENDIAN);
        replies.write(header.put((byte) kind).putInt((int) (cpuNanos / 1000)).putInt(payload.length).array());
        replies.write(payload);
        replies.flush();
    }
}
