package dev.wakeline.hive;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.AccessController;
import java.security.PrivilegedAction;
import javax.management.InstanceAlreadyExistsException;
import javax.management.JMException;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/**
 * Keeps a JVM to one source. HiveServer2 loads an auxiliary jar anew for each session, and closes
 * it when the session ends. Such copies of the hook pass their calls to one that has a lasting
 * class loader, which they find through the JVM's MBean server.
 */
final class SharedCopy {
  private static final String NAME = "dev.wakeline:type=HiveHook";

  private static final ClassLoader OWN = SharedCopy.class.getClassLoader();
  private static final ClassLoader HIVE = HookContext.class.getClassLoader();
  private static final ClassLoader LASTING = isOnHivesClassPath() ? OWN : findOrRegister();

  private SharedCopy() {}

  static boolean isThisOne() {
    return LASTING == OWN;
  }

  static Object newHook() throws ReflectiveOperationException {
    return create(WakelineHook.class, LASTING);
  }

  private static boolean isOnHivesClassPath() {
    for (ClassLoader loader = HIVE; loader != null; loader = loader.getParent()) {
      if (loader == OWN) {
        return true;
      }
    }
    return false;
  }

  private static ClassLoader findOrRegister() {
    try {
      MBeanServer server = ManagementFactory.getPlatformMBeanServer();
      ObjectName name = new ObjectName(NAME);
      if (!server.isRegistered(name)) {
        register(server, name);
      }
      return server.getClassLoaderFor(name);
    } catch (JMException | ReflectiveOperationException | IOException e) {
      throw new IllegalStateException("Could not load the hook apart from the session", e);
    }
  }

  private static void register(MBeanServer server, ObjectName name)
      throws JMException, ReflectiveOperationException, IOException {
    // Privileged, or the loader would hold on to the user whose session came first.
    URLClassLoader loader =
        AccessController.doPrivileged(
            (PrivilegedAction<URLClassLoader>) () -> new URLClassLoader(new URL[] {jar()}, HIVE));
    try {
      server.registerMBean(create(Loaded.class, loader), name);
    } catch (InstanceAlreadyExistsException anotherSessionWasFaster) {
      loader.close();
    }
  }

  private static Object create(Class<?> type, ClassLoader loader)
      throws ReflectiveOperationException {
    return loader.loadClass(type.getName()).getConstructor().newInstance();
  }

  private static URL jar() {
    return SharedCopy.class.getProtectionDomain().getCodeSource().getLocation();
  }

  /** Public and so named, as JMX demands. */
  public interface LoadedMBean {
    String getJar();
  }

  public static final class Loaded implements LoadedMBean {
    @Override
    public String getJar() {
      return jar().toString();
    }
  }
}
