package autoflowview;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Projects in temporary folders, which test.sh removes. Each is a repository, and so a root, of its own. */
final class Sample {
  static final Path REPOSITORY = Path.of(System.getProperty("afv.repository"));
  static final Path BINARY = Path.of(System.getProperty("afv.binary")).toAbsolutePath();

  private Sample() {}

  /** {@code files} holds several files, each after a line {@code //- path}. */
  static Path of(String files) throws IOException {
    Path root = Files.createTempDirectory("dépôt #");
    Files.createDirectory(root.resolve(".git"));
    for (String file : files.split("(?m)^//- ")) {
      String[] pathAndText = file.split("\r?\n", 2);
      if (pathAndText.length == 2) {
        Files.createDirectories(root.resolve(pathAndText[0]).getParent());
        Files.writeString(root.resolve(pathAndText[0]), pathAndText[1]);
      }
    }
    return root;
  }

  static Path copyOf(Path folder) throws IOException {
    Path root = of("");
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.skip(1).toList()) {
        Files.copy(path, root.resolve(folder.relativize(path)));
      }
    }
    return root;
  }
}
