package dev.wakeline.testbed;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * An HA pair of real ResourceManagers on loopback, each in its own JVM, behind TLS and Kerberos
 * with a MiniKDC. Both start as standbys. The user wakeline may view applications, and stranger may
 * not.
 */
public final class SecureYarn implements AutoCloseable {
  /** How many finished applications they keep. */
  public static final int KEPT = 3;

  private static final String RM = "yarn.resourcemanager.";
  private static final Duration KDC_TIMEOUT = Duration.ofMinutes(1);

  private final Path folder;
  private final Map<String, String> site = new LinkedHashMap<>();
  private final List<Member> members = new ArrayList<>();

  /** One of the two. */
  public record Member(String url, Process process) {
    /** Gives SecureYarnHost a command, and returns its answer. */
    public String tell(Object... words) throws IOException {
      process
          .outputWriter()
          .append(Stream.of(words).map(Object::toString).collect(joining(" ")))
          .append('\n')
          .flush();
      String answer = process.inputReader().readLine();
      if (answer == null) {
        throw new IOException(
            "The ResourceManager at " + url + " has ended. See rm1.log and rm2.log.");
      }
      return answer;
    }

    /** As kill -9. */
    public void kill() {
      process.destroyForcibly().onExit().join();
    }
  }

  private SecureYarn(Path folder) {
    this.folder = folder;
  }

  public static SecureYarn start(Path folder) throws IOException, InterruptedException {
    SecureYarn yarn = new SecureYarn(Files.createDirectories(folder).toAbsolutePath());
    try {
      yarn.launch();
      return yarn;
    } catch (IOException | InterruptedException | RuntimeException e) {
      yarn.close();
      throw e;
    }
  }

  public Member first() {
    return members.get(1);
  }

  /** Its JVM holds the KDC. */
  public Member second() {
    return members.get(0);
  }

  /** Such as krb5.conf, ca.pem, wakeline.keytab, wakeline.cache or stranger.keytab. */
  public Path file(String name) {
    return folder.resolve(name);
  }

  @Override
  public void close() {
    members.forEach(Member::kill);
  }

  private void launch() throws IOException, InterruptedException {
    Certificate.make(folder);
    configure();
    launch("rm2");
    Instant deadline = Instant.now().plus(KDC_TIMEOUT);
    while (Files.notExists(file("kdc-ready"))) {
      if (second().process().waitFor(50, TimeUnit.MILLISECONDS)
          || Instant.now().isAfter(deadline)) {
        throw new IOException("The KDC did not start. See " + file("rm2.log"));
      }
    }
    launch("rm1");
    for (Member member : members) {
      member.tell("ping");
    }
  }

  private void configure() throws IOException {
    List<String> services =
        List.of(
            "address",
            "scheduler.address",
            "resource-tracker.address",
            "admin.address",
            "webapp.address",
            "webapp.https.address");
    Iterator<Integer> ports = Jvm.freePorts(2 * services.size()).iterator();
    for (String id : List.of("rm1", "rm2")) {
      services.forEach(service -> site.put(RM + service + "." + id, "localhost:" + ports.next()));
    }
    site.put(RM + "cluster-id", "pair");
    site.put(RM + "ha.enabled", "true");
    site.put(RM + "ha.rm-ids", "rm1,rm2");
    site.put(RM + "ha.automatic-failover.enabled", "false");
    site.put(RM + "recovery.enabled", "true");
    site.put(RM + "fs.state-store.uri", file("store").toUri().toString());
    site.put(RM + "max-completed-applications", Integer.toString(KEPT));
    site.put("ipc.client.connect.max.retries", "0");
    site.put("hadoop.tmp.dir", file("data").toString());
    site.put("yarn.http.policy", "HTTPS_ONLY");
    site.put("yarn.acl.enable", "true");
    site.put("yarn.admin.acl", "wakeline," + System.getProperty("user.name"));
    site.put(
        "hadoop.http.filter.initializers",
        "org.apache.hadoop.security.AuthenticationFilterInitializer");
    site.put("hadoop.http.authentication.type", "kerberos");
    site.put("hadoop.http.authentication.kerberos.principal", "HTTP/localhost@EXAMPLE.COM");
    site.put("hadoop.http.authentication.kerberos.keytab", file("server.keytab").toString());
    site.put("hadoop.http.authentication.kerberos.name.rules", "RULE:[1:$1]");
    Path conf = Files.createDirectories(file("conf"));
    SiteFile.write(site, conf.resolve("core-site.xml"));
    SiteFile.write(site, conf.resolve("yarn-site.xml"));
    Map<String, String> scheduler = new LinkedHashMap<>(HadoopSite.scheduler());
    for (String right : List.of("acl_administer_queue", "acl_submit_applications")) {
      scheduler.put("yarn.scheduler.capacity.root." + right, System.getProperty("user.name"));
    }
    SiteFile.write(scheduler, conf.resolve("capacity-scheduler.xml"));
    SiteFile.write(
        Map.of(
            "ssl.server.keystore.location",
            file("server.p12").toString(),
            "ssl.server.keystore.password",
            Certificate.PASSWORD,
            "ssl.server.keystore.keypassword",
            Certificate.PASSWORD),
        conf.resolve("ssl-server.xml"));
    Files.writeString(
        conf.resolve("log4j.properties"),
        HadoopCluster.LOG4J + "log4j.appender.console.target = System.err\n");
  }

  private void launch(String id) throws IOException {
    List<Path> classPath = new ArrayList<>(List.of(file("conf"), HadoopCluster.testbedJar()));
    classPath.addAll(Jvm.classPath(HadoopCluster.MODULE));
    List<String> arguments =
        List.of(
            "-Xmx256m",
            "-javaagent:" + HadoopCluster.testbedJar(),
            "--add-exports=java.security.jgss/sun.security.krb5=ALL-UNNAMED",
            "-Djava.security.krb5.conf=" + file("krb5.conf"),
            "-Djava.io.tmpdir=" + Files.createDirectories(file(id)),
            "-cp",
            Jvm.join(classPath, File.pathSeparator),
            "dev.wakeline.testbed.secure.SecureYarnHost",
            id);
    members.add(
        new Member(
            "https://" + site.get(RM + "webapp.https.address." + id),
            Jvm.process(arguments, folder).redirectError(file(id + ".log").toFile()).start()));
  }
}
