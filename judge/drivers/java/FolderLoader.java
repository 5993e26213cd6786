package judge;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Loads the learner's classes. It cannot see the driver's, so their names never clash. */
final class FolderLoader extends ClassLoader {
    private final String folder;

    FolderLoader(String folder) {
        super(getPlatformClassLoader());
        this.folder = folder;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        try (InputStream file = new FileInputStream(folder + "/" + name.replace('.', '/') + ".class")) {
            byte[] code = file.readAllBytes();
            return defineClass(name, code, 0, code.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
    }
}
