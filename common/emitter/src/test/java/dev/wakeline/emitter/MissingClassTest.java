package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class MissingClassTest extends Rig {
  private static final URL CLASSES =
      Emitter.class.getProtectionDomain().getCodeSource().getLocation();
  private static final URL TEST_CLASSES =
      Rig.class.getProtectionDomain().getCodeSource().getLocation();

  /** Uses the emitter as a hook does. */
  public static final class Hook implements Consumer<Map<String, String>> {
    @Override
    public void accept(Map<String, String> site) {
      try (Emitter emitter = Emitter.start("test", null, Settings.load(site::get))) {
        for (int index = 0; index < 3; index++) {
          emitter.emit(1, () -> run("a", Redaction.sql("SELECT 'a' -- b").message("failed")));
        }
      } catch (LinkageError e) {
        Guard.report("start", e);
      }
    }
  }

  @Test
  void anyOneMissingClassCostsOneWarningAndNoStackTrace() throws Exception {
    String[] files = Path.of(CLASSES.toURI()).resolve("dev/wakeline/emitter").toFile().list();
    assertThat(files).hasSizeGreaterThan(30);
    for (String file : files) {
      String missing = "dev.wakeline.emitter." + file.replace(".class", "");
      site.put(Settings.SPOOL_DIR, temp.resolve(file).toString());
      clearLog();
      int arrived = collector.runIds().size();
      try (URLClassLoader loader = without(missing)) {
        @SuppressWarnings("unchecked")
        var hook =
            (Consumer<Map<String, String>>)
                loader.loadClass(Hook.class.getName()).getConstructor().newInstance();
        hook.accept(site);
        await().until(() -> ourThreads().isEmpty());
      }
      if (collector.runIds().size() < arrived + 3) {
        assertThat(warnings()).as(missing).isNotEmpty();
      }
      assertThat(log().lines()).as(missing).hasSizeLessThanOrEqualTo(1);
    }
  }

  private static URLClassLoader without(String missing) {
    return new URLClassLoader(new URL[] {CLASSES, TEST_CLASSES}, Rig.class.getClassLoader()) {
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve)
          throws ClassNotFoundException {
        if (name.equals(missing)) {
          throw new ClassNotFoundException(name);
        }
        if (!name.startsWith("dev.wakeline.emitter.")) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded == null ? findClass(name) : loaded;
      }
    };
  }
}
