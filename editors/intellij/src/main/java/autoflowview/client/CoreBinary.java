package autoflowview.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the core for this computer in the plugin's folder. */
public final class CoreBinary {
  private CoreBinary() {}

  /** Takes Java's {@code os.name} and {@code os.arch}. */
  public static Path find(Path pluginFolder, String system, String architecture) throws CoreException {
    String platform = platformOf(system.toLowerCase(Locale.ROOT), architecture);
    String name = platform.startsWith("windows") ? "autoflowview.exe" : "autoflowview";
    Path binary = pluginFolder.resolve("bin").resolve(platform).resolve(name);
    if (!Files.isRegularFile(binary)) {
      throw new CoreException("This plugin package has no core for " + platform + ": " + binary + " is missing.");
    }
    // Not every way to unpack a zip keeps the bit.
    if (!Files.isExecutable(binary) && !binary.toFile().setExecutable(true, false)) {
      throw new CoreException("The core cannot be made executable. Run chmod +x on " + binary);
    }
    return binary;
  }

  private static String platformOf(String system, String architecture) {
    // Windows on Arm runs x64 programs.
    if (system.startsWith("windows")) {
      return "windows-x64";
    }
    String processor = switch (architecture) {
      case "amd64", "x86_64" -> "x64";
      case "aarch64" -> "arm64";
      default -> architecture;
    };
    return (system.startsWith("mac") ? "darwin" : system) + "-" + processor;
  }
}
