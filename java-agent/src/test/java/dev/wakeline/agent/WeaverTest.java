package dev.wakeline.agent;

import static org.assertj.core.api.Assertions.assertThat;

import net.bytebuddy.jar.asm.ClassWriter;
import net.bytebuddy.jar.asm.Opcodes;
import org.junit.jupiter.api.Test;

class WeaverTest {
  private static final String ENGINE = "com/alibaba/datax/core/Engine";
  private static final ClassLoader OURS = WeaverTest.class.getClassLoader();

  @Test
  void aClassIsWatchedOnlyIfItsLoaderFindsTheBridge() {
    ClassLoader filtering =
        new ClassLoader(OURS) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("java.")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };

    assertThat(woven(new ClassLoader(OURS) {})).isNotNull();
    assertThat(woven(filtering)).isNull();
    assertThat(woven(ClassLoader.getPlatformClassLoader())).isNull();
    assertThat(woven(null)).isNull();
  }

  private static byte[] woven(ClassLoader loader) {
    ClassWriter engine = new ClassWriter(0);
    engine.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, ENGINE, null, "java/lang/Object", null);
    return new Weaver()
        .transform(
            loader, ENGINE, null, WeaverTest.class.getProtectionDomain(), engine.toByteArray());
  }
}
