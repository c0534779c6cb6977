package dev.wakeline.hadoop;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.polling.Kerberos;
import dev.wakeline.polling.Round;
import dev.wakeline.polling.SourceSettings;
import java.io.File;
import java.io.IOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.PrivilegedExceptionAction;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.security.UserGroupInformation;

/** Opens a source's file systems, with the site's settings and as the right user. */
public final class HadoopClient {
  private static final String AUTHENTICATION = "hadoop.security.authentication";

  /** What is done once logged in. */
  public interface Reading {
    void read(Configuration conf) throws IOException, InterruptedException;
  }

  private final boolean onlyLocal;
  private final Kerberos kerberos;
  private final ClassLoader site;

  public HadoopClient(List<Path> from, SourceSettings settings) {
    settings.refuseCaFile("Hadoop takes its certificates from ssl-client.xml in HADOOP_CONF_DIR.");
    this.onlyLocal = from.stream().allMatch(path -> "file".equals(path.toUri().getScheme()));
    this.kerberos = settings.kerberos();
    this.site = siteLoader(System.getenv());
  }

  /** Refuses what is no URI, with the examples. */
  public static Path parse(String from, String examples) {
    if (!Redaction.url(from).equals(from)) {
      throw new IllegalArgumentException(
          "from holds a credential. Put it in core-site.xml, in HADOOP_CONF_DIR.");
    }
    try {
      Path path = new Path(from);
      if (path.toUri().getScheme() != null) {
        return path;
      }
    } catch (IllegalArgumentException malformed) {
      // Hadoop's message says less than the one below.
    }
    throw new IllegalArgumentException("from must be a URI, such as " + examples + ".");
  }

  /** Hadoop finds its site files, and the classes of other file systems, on the class path. */
  private static ClassLoader siteLoader(Map<String, String> environment) {
    List<File> entries = new ArrayList<>();
    String settings = environment.getOrDefault("HADOOP_CONF_DIR", "");
    if (!settings.isEmpty()) {
      if (!new File(settings).isDirectory()) {
        throw new IllegalArgumentException(
            "HADOOP_CONF_DIR is " + settings + ", which is no folder.");
      }
      entries.add(new File(settings));
    }
    for (String entry :
        environment.getOrDefault("HADOOP_CLASSPATH", "").split(File.pathSeparator, -1)) {
      if (entry.endsWith("*")) {
        FileUtil.getJarsInDirectory(entry)
            .forEach(jar -> entries.add(new File(jar.toUri().getPath())));
      } else if (!entry.isEmpty()) {
        entries.add(new File(entry));
      }
    }
    return new URLClassLoader(
        entries.stream().map(HadoopClient::url).toArray(URL[]::new),
        HadoopClient.class.getClassLoader());
  }

  private static URL url(File entry) {
    try {
      return entry.toURI().toURL();
    } catch (MalformedURLException e) {
      throw new IllegalArgumentException(entry + " cannot be on a class path.", e);
    }
  }

  /** Reads the settings and logs in anew, so that neither goes stale. */
  public void logInFor(Supplier<Configuration> settings, Reading reading)
      throws IOException, InterruptedException {
    Thread.currentThread().setContextClassLoader(site);
    Configuration conf = settings.get();
    conf.addResource("hdfs-site.xml");
    // HDFS's own default, which only its server's jar holds.
    conf.setIfUnset("dfs.namenode.kerberos.principal.pattern", "*");
    PrivilegedExceptionAction<Boolean> action =
        () -> {
          reading.read(conf);
          return true;
        };
    logIn(conf).doAs(action);
  }

  private UserGroupInformation logIn(Configuration conf) throws IOException {
    if (kerberos.isGiven()) {
      conf.set(AUTHENTICATION, "kerberos");
    } else if (onlyLocal) {
      conf.set(AUTHENTICATION, "simple");
    }
    UserGroupInformation.setConfiguration(conf);
    return UserGroupInformation.isSecurityEnabled()
        ? UserGroupInformation.getUGIFromSubject(kerberos.logIn())
        : UserGroupInformation.getLoginUser();
  }

  /** The file system is closed when the round ends. */
  public static FileSystem open(Path from, Configuration conf, Round round) throws IOException {
    FileSystem files;
    try {
      files = FileSystem.newInstance(from.toUri(), conf);
    } catch (IOException | RuntimeException e) {
      throw new IOException(
          "Cannot open "
              + from
              + " ("
              + e.getMessage()
              + "). A name service needs HADOOP_CONF_DIR, and a file system"
              + " other than HDFS needs its jars in HADOOP_CLASSPATH.",
          e);
    }
    round.closeAtEnd(files);
    // A copy's .crc file is not kept up with it.
    return files instanceof LocalFileSystem local ? local.getRawFileSystem() : files;
  }
}
