package dev.wakeline.emitter.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.emitter.Guard;
import dev.wakeline.events.SchedulerJob;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import javax.xml.stream.FactoryConfigurationError;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** What whoever started this process tells it about the job that it is a part of. */
public final class Surroundings {
  public static final String JOB = "wakeline.job";
  public static final String AZKABAN_FILE = "JOB_PROP_FILE";

  // Oozie names its file to a shell action in a variable, and to any other in a property.
  public static final String OOZIE_FILE = "OOZIE_ACTION_CONF_XML";
  public static final String OOZIE_FILE_PROPERTY = "oozie.action.conf.xml";

  private static final long MAX_FILE_BYTES = 8 << 20;

  private final JobSettings settings = new JobSettings(JOB::equals);

  private static @Nullable Surroundings process;

  /** Reads the scheduler's files, so keep it off the host's threads where that can be done. */
  public Surroundings(Map<String, String> environment, Properties properties) {
    this(Collections.emptyMap(), environment, properties);
  }

  /** {@code hadoop} has the scheduler's keys of a Hadoop configuration, which all else outranks. */
  public Surroundings(
      Map<String, String> hadoop, Map<String, String> environment, Properties properties) {
    hadoop.forEach(settings::add);
    readAzkaban(environment.get(AZKABAN_FILE));
    readOozie(properties.getProperty(OOZIE_FILE_PROPERTY, environment.get(OOZIE_FILE)));
    settings.add(JOB, environment.getOrDefault("WAKELINE_JOB", "").trim());
    for (String name : properties.stringPropertyNames()) {
      settings.add(name, properties.getProperty(name, "").trim());
    }
  }

  /** Read once, for those who add nothing to its settings. */
  public static synchronized Surroundings ofThisProcess() {
    if (process == null) {
      process = new Surroundings(System.getenv(), System.getProperties());
    }
    return process;
  }

  private void readAzkaban(@Nullable String file) {
    if (isUsable(file)) {
      try (InputStream bytes = new FileInputStream(file)) {
        // It keeps none, as the heap is the host's.
        new Properties() {
          private static final long serialVersionUID = 1;

          @Override
          public synchronized @Nullable Object put(Object name, Object value) {
            settings.add((String) name, (String) value);
            return null;
          }
        }.load(new InputStreamReader(bytes, UTF_8));
      } catch (IOException | RuntimeException e) {
        Guard.report("read Azkaban's JOB_PROP_FILE", e);
      }
    }
  }

  private void readOozie(@Nullable String file) {
    if (isUsable(file)) {
      try (InputStream bytes = new FileInputStream(file)) {
        settings.addXml(XMLInputFactory.newInstance(), new InputStreamReader(bytes, UTF_8));
      } catch (IOException | XMLStreamException | RuntimeException | FactoryConfigurationError e) {
        Guard.report("read the configuration of Oozie's action", e);
      }
    }
  }

  /** A job that has gone on to another host, as by ssh, may have the name and not the file. */
  private static boolean isUsable(@Nullable String file) {
    if (file == null || !new File(file).isFile()) {
      return false;
    } else if (new File(file).length() > MAX_FILE_BYTES) {
      LoggerFactory.getLogger(Surroundings.class)
          .warn(
              "Wakeline does not read the scheduler's file {}, which is over 8 MiB, so runs may lack their job.",
              file);
      return false;
    }
    return true;
  }

  /** They know the secrets seen so far, and take the job's own too. */
  public JobSettings settings() {
    return settings;
  }

  public @Nullable String jobName() {
    return settings.get(Collections.singletonList(JOB)).map(JobSettings::name).orElse(null);
  }

  public @Nullable SchedulerJob schedulerJob() {
    return SchedulerJobs.in(settings).orElse(null);
  }

  /** The value for {@link SchedulerJobs#PASSED}. */
  public Optional<String> schedulerJobToPass() {
    return SchedulerJobs.find(settings).map(JobAddress::encoded);
  }

  /** For an error or a name, which may quote what the scheduler gave the job. */
  public String withoutSecrets(String text) {
    return SchedulerJobs.find(settings).isPresent() ? settings.withoutSecrets(text) : text;
  }
}
