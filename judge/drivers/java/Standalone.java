package judge;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Calls the solution on input.json, and prints its answer. call.txt names the method and its types. */
public final class Standalone {
    private Standalone() {}

    public static void main(String[] options) throws IOException, ReflectiveOperationException {
        List<String> call = new ArrayList<>(List.of("build/solution"));
        call.addAll(Files.readAllLines(Path.of("driver/call.txt")));
        try {
            if (List.of(options).contains("--locate")) {
                System.out.println(asJdbNamesIt(Target.locate(call.toArray(new String[0]))));
            } else {
                printAnswer(new Target(call.toArray(new String[0])));
            }
        } catch (Misfit misfit) {
            System.err.println(misfit.getMessage());
            System.exit(2);
        } catch (InvocationTargetException failure) {
            failure.getCause().printStackTrace();
            System.exit(1);
        }
        // The solution may have left threads of its own.
        System.exit(0);
    }

    private static void printAnswer(Target target) throws IOException, Misfit, ReflectiveOperationException {
        Decoder decoder = new Decoder(Json.readArguments(Files.readString(Path.of("input.json"))));
        Object[] arguments = target.readArguments(decoder);
        Object result = target.call(arguments);
        String answer = Json.spell(target.writeAnswer(result, arguments, decoder));
        System.out.println(System.getenv().getOrDefault("ANSWER_LABEL", "") + answer);
    }

    private static String asJdbNamesIt(Method method) {
        StringJoiner types = new StringJoiner(",", "(", ")");
        for (Class<?> type : method.getParameterTypes()) {
            types.add(type.getTypeName());
        }
        return method.getDeclaringClass().getName() + "." + method.getName() + types;
    }
}
