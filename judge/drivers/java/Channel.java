package judge;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** The three pipes to the judge. */
final class Channel {
    private static final byte[] END_OF_CASE = "\0end of case\0".getBytes(StandardCharsets.UTF_8);

    /** The solution's stdout and stderr. */
    final PrintStream printer;

    private final DataInputStream requests;
    private final DataOutputStream replies;
    private final OutputStream prints;

    Channel(String requestPipe, String replyPipe, String printPipe) throws IOException {
        requests = new DataInputStream(new BufferedInputStream(new FileInputStream("/dev/fd/" + requestPipe)));
        replies = new DataOutputStream(new BufferedOutputStream(new FileOutputStream("/dev/fd/" + replyPipe)));
        prints = new FileOutputStream("/dev/fd/" + printPipe);
        printer = new PrintStream(new BufferedOutputStream(prints), false, StandardCharsets.UTF_8) {
            /** Closing a writer closes the stream under it, which the later cases still need. */
            @Override
            public void close() {
                flush();
            }
        };
    }

    byte[] nextRequest() throws IOException {
        byte[] request = new byte[Integer.reverseBytes(requests.readInt())];
        requests.readFully(request);
        return request;
    }

    void sayStarted() throws IOException {
        write('S', 0, new byte[0]);
    }

    void reply(char kind, String message) throws IOException {
        reply(kind, 0, message.getBytes(StandardCharsets.UTF_8));
    }

    void reply(char kind, long cpuNanos, byte[] payload) throws IOException {
        printer.flush();
        prints.write(END_OF_CASE);
        write(kind, cpuNanos, payload);
    }

    private void write(char kind, long cpuNanos, byte[] payload) throws IOException {
        replies.write(kind);
        replies.writeInt(Integer.reverseBytes((int) (cpuNanos / 1000)));
        replies.writeInt(Integer.reverseBytes(payload.length));
        replies.write(payload);
        replies.flush();
    }
}
