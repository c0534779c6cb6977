package dev.wakeline.mrhistory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.emitter.mapreduce.JobConfiguration;
import java.io.InputStream;
import java.io.InputStreamReader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;

/**
 * Reads a job's configuration. Whoever submits a job writes that file, so it is not given to
 * Hadoop's reader, which follows includes and fills in variables from this process.
 */
final class ConfigurationFile {
  private static final int MAX_BYTES = 32 << 20;
  private static final int MAX_DEPTH = 16;

  /** The file is there, and cannot be used. */
  static final class Unusable extends Exception {
    private final String reason;

    private Unusable(String reason) {
      this.reason = reason;
    }

    String reason() {
      return reason;
    }
  }

  private ConfigurationFile() {}

  static JobConfiguration read(InputStream file) throws Unusable {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty("jdk.xml.maxElementDepth", MAX_DEPTH);
    LimitedInput limited = new LimitedInput(file, MAX_BYTES);
    try {
      JobConfiguration configuration = new JobConfiguration();
      // Given bytes that are no UTF-8, the parser would print to standard error.
      configuration.settings().addXml(factory, new InputStreamReader(limited, UTF_8));
      return configuration;
    } catch (XMLStreamException e) {
      // Its message may quote the file.
      throw new Unusable(
          limited.isPastLimit()
              ? "Its configuration file is over the limit of 32 MiB."
              : "Its configuration file is cut short or damaged.");
    }
  }
}
