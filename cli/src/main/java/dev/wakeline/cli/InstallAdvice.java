package dev.wakeline.cli;

import com.google.common.xml.XmlEscapers;
import dev.wakeline.emitter.Settings;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells how to put the hook into one Hive, switch it off, and take it out again. */
record InstallAdvice(HiveInstallation hive, SiteFiles site, Settings settings, Report report) {
  private static final String JAR = "wakeline-hive-hook.jar";

  void describeHive() {
    report.heading("Hive");
    report.line("Supported: Hive 2.3, 3.1 and 4.0, on Java 8 and up.");
    hive.release()
        .ifPresentOrElse(
            release -> {
              String found = "Hive " + release.version() + ", in " + release.lib();
              if (release.isSupported()) {
                report.ok("this is " + found + ".");
              } else {
                report.problem(found + ", is not supported. Use the hook with one of those above.");
              }
            },
            () -> report.line("This Hive's version is unknown: set HIVE_HOME to have it checked."));
    hive.siteFiles().forEach(file -> report.line("Read " + file));
    report.line("For the hook's overhead, see docs/benchmarks.md.");
  }

  void install(Path home) {
    report.heading("Install");
    Path jar = home.resolve("hive-hook/target").resolve(JAR);
    if (!Files.isRegularFile(jar)) {
      report.line("The jar is not built yet. Run: mvn -DskipTests package -pl hive-hook -am");
    }
    report.line(
        "1. Copy the jar first, since Hive fails every statement if it cannot find a hook:");
    report.line("     cp " + Report.quoted(jar) + " " + lib());

    Map<String, String> changes = new LinkedHashMap<>();
    for (String name : HookList.REQUIRED) {
      add(new HookList(name, site), changes);
    }
    SettingsSummary.toPaste(settings)
        .forEach(
            (name, value) -> {
              if (!"the site file".equals(settings.origin(name).orElse(""))) {
                changes.put(name, value);
              }
            });
    report.line(
        changes.isEmpty()
            ? "2. The site files have the hook and its settings already."
            : "2. Set these properties, each in place of any of that name.");
    if (hive.siteFiles().isEmpty()) {
      report.line(
          "   No site file was read. If yours lists hooks, give --hive-site, so that they are kept.");
    }
    printProperties(changes);

    Map<String, String> optional = new LinkedHashMap<>();
    add(new HookList(HookList.OPTIONAL, site), optional);
    if (!optional.isEmpty()) {
      report.line("   Optional, to see compile errors and denials too:");
      printProperties(optional);
    }
    report.line("3. Let HiveServer2's user read the token file, and restart HiveServer2.");
  }

  void offSwitch() {
    settings
        .offFile()
        .ifPresent(
            file -> {
              report.heading("Switch capture off and on, with no restart");
              report.table(
                  Table.indented()
                      .row("Off", "touch " + Report.quoted(file))
                      .row("On", "rm " + Report.quoted(file))
                      .row(
                          "Now",
                          Files.exists(file)
                              ? "off"
                              : Files.notExists(file) ? "on" : Cells.UNKNOWN));
              if (Files.exists(file)) {
                report.problem("capture is switched off, so the hook reports nothing.");
              }
            });
  }

  void rollBack() {
    report.heading("Roll back");
    report.line("1. Switch capture off. The rest can wait for the next restart.");
    report.line("2. Restore these properties, and remove those that start with \"wakeline.\":");
    List<String> names = new ArrayList<>(HookList.REQUIRED);
    names.add(HookList.OPTIONAL);
    Table values = Table.indented();
    for (String name : names) {
      String before = new HookList(name, site).withoutOurs();
      String absent = hive.siteFiles().isEmpty() ? "(as it is now)" : "(remove the property)";
      values.row(" ", name, before.isEmpty() ? absent : escape(before));
    }
    report.table(values);
    report.line("3. Restart HiveServer2, and only then: rm " + lib() + JAR);
    report.line("4. Send what is left:");
    report.line(
        "     wakeline flush"
            + settings.url().map(url -> " --url " + url).orElse("")
            + settings.spoolDirectory().map(spool -> " --spool " + Report.quoted(spool)).orElse("")
            + settings.tokenFile().map(file -> " --token-file " + Report.quoted(file)).orElse("")
            + settings.caFile().map(file -> " --ca-file " + Report.quoted(file)).orElse(""));
    settings
        .offFile()
        .ifPresent(
            file ->
                report.line(
                    "5. So that a later install starts switched on: rm " + Report.quoted(file)));
  }

  private void add(HookList list, Map<String, String> changes) {
    if (list.lacksComma()) {
      report.problem(list.name() + " has names with no comma between them. Add the comma.");
    } else if (!list.hasOurs()) {
      changes.put(list.name(), list.withOurs());
    }
  }

  /** Each goes into the file whose value is in force, or it would be overridden. */
  private void printProperties(Map<String, String> properties) {
    String usual =
        hive.siteFiles().isEmpty() ? "hive-site.xml" : hive.siteFiles().get(0).toString();
    Map<String, List<String>> linesByFile = new LinkedHashMap<>();
    properties.forEach(
        (name, value) -> {
          Optional<SiteFiles.Property> now = site.property(name);
          String file = now.map(property -> property.file().toString()).orElse(usual);
          List<String> lines = linesByFile.computeIfAbsent(file, any -> new ArrayList<>());
          lines.add("<property>");
          lines.add("  <name>" + name + "</name>");
          lines.add("  <value>" + escape(value) + "</value>");
          if (now.filter(SiteFiles.Property::isFinal).isPresent()) {
            lines.add("  <final>true</final>");
          }
          lines.add("</property>");
        });
    linesByFile.forEach(
        (file, lines) -> {
          report.line("   In " + file + ":");
          lines.forEach(line -> report.line("     " + line));
        });
  }

  private String lib() {
    return hive.release().map(release -> Report.quoted(release.lib())).orElse("\"$HIVE_HOME\"/lib")
        + "/";
  }

  private static String escape(String value) {
    return XmlEscapers.xmlContentEscaper().escape(value);
  }
}
