package dev.wakeline.testbed;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds what the build has left in the checkout that this class was built in. */
public final class Checkout {
  private Checkout() {}

  /** Returns a file that the build makes, given its path from the checkout's root. */
  public static Path built(String relativePath) {
    Path file = root().resolve(relativePath);
    if (!Files.exists(file)) {
      throw new IllegalStateException(
          file + " is not built yet. Run mvn package -DskipTests, with -Pfull for older engines.");
    }
    return file;
  }

  public static Path root() {
    for (Path folder = testbedCode(); folder != null; folder = folder.getParent()) {
      if (Files.isRegularFile(folder.resolve("testbed/harness/pom.xml"))) {
        return folder;
      }
    }
    throw new IllegalStateException(
        "The testbed must run from inside its checkout, but was loaded from " + testbedCode());
  }

  /** The jar or folder that holds the testbed's classes. */
  static Path testbedCode() {
    try {
      return Path.of(Checkout.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
