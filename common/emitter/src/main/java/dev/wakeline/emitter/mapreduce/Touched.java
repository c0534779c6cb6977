package dev.wakeline.emitter.mapreduce;

import static java.util.stream.Collectors.toList;

import dev.wakeline.emitter.PathRoots;
import dev.wakeline.events.Input;
import dev.wakeline.events.ObjectName;
import dev.wakeline.events.ObjectType;
import dev.wakeline.events.Output;
import dev.wakeline.events.WriteMode;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Collects what a job read and wrote, and why that may not be all. */
final class Touched {
  private static final int MAX_LIST_CHARS = 4 << 20;

  /** In characters times folders, since each path's ancestors are compared. */
  private static final long MAX_EFFORT = 40_000_000;

  static final int MAX_PATHS = 200;
  private static final int MAX_REASONS = 20;
  private static final String TOO_MANY = "It names too many paths for all to be read.";
  private static final String UNKNOWN_PATH = "A path holds a variable, or cannot be spelled out.";
  private static final Pattern HOLDS_TABLES = Pattern.compile("(?:\\.db|^[^/]*+(?://[^/]*+)?)/?$");
  private static final Pattern CODE =
      Pattern.compile(
          "(?i)\\.(jar|so[.0-9]*+|py|rb|pl|sh|pig|hql|sql|xml|properties|conf|keytab|jceks)$");

  private final JobConfiguration conf;
  private final PathNames names;
  private final Set<String> readPaths = new LinkedHashSet<>();
  private final Set<ObjectName> read = new LinkedHashSet<>();
  private final List<Output> outputs = new ArrayList<>();
  private final Set<String> reasons = new LinkedHashSet<>();
  private long effort;

  Touched(JobConfiguration conf, @Nullable String user) {
    this.conf = conf;
    this.names = new PathNames(conf, user);
  }

  void partial(String reason) {
    if (reasons.size() < MAX_REASONS) {
      reasons.add(reason);
    }
  }

  /** The paths in a setting that lists them. */
  List<String> listed(Key key) {
    String list = conf.get(key).orElse("");
    if (list.length() > MAX_LIST_CHARS) {
      partial(TOO_MANY);
      return Collections.emptyList();
    }
    return PathNames.split(list);
  }

  void read(ObjectName object) {
    read.add(object);
  }

  void readFiles(String pattern) {
    if (effort > MAX_EFFORT) {
      partial(TOO_MANY);
      return;
    }
    for (String alternative :
        qualified(pattern).map(PathNames::alternatives).orElse(Collections.emptyList())) {
      boolean tooManyAlternatives = alternative.contains("{");
      effort +=
          alternative.length()
              * (tooManyAlternatives
                  ? PathNames.MAX_ALTERNATIVES
                  : alternative.chars().filter(letter -> letter == '/').count());
      if (effort > MAX_EFFORT) {
        partial(TOO_MANY);
        return;
      }
      String folder = PathRoots.withoutGlob(alternative);
      if (!folder.equals(alternative) && HOLDS_TABLES.matcher(folder).find()) {
        partial("Which tables or folders in " + folder + " its pattern matched is not known.");
      } else {
        readPaths.add(folder);
      }
    }
  }

  /** The files that each task was given, as for a join, without the job's own code. */
  List<String> sideFiles() {
    String staging = conf.get(Key.STAGING_FOLDER).orElse("/.staging/");
    return listed(Key.CACHE_FILES).stream()
        .map(Touched::withoutLink)
        .filter(file -> !file.contains("/.staging/") && !file.contains(staging))
        .filter(file -> !CODE.matcher(file).find())
        .collect(toList());
  }

  /** These are URIs, with the name that tasks know the file by after a #. */
  private static String withoutLink(String file) {
    String uri = file.split("#", 2)[0];
    try {
      URI escaped = URI.create(uri);
      return escaped.isOpaque()
          ? uri
          : HadoopPath.of(escaped.getScheme(), escaped.getAuthority(), escaped.getPath())
              .toString();
    } catch (IllegalArgumentException notEscaped) {
      return uri;
    }
  }

  void wrote(ObjectName object, WriteMode mode, @Nullable Long rows) {
    add(Output.newBuilder().setObject(object).setMode(mode).setRows(rows));
  }

  void wroteFiles(String path, Output.Builder details) {
    qualified(path)
        .ifPresent(name -> add(details.setObject(new ObjectName(ObjectType.PATH, name, null))));
  }

  private void add(Output.Builder output) {
    if (outputs.size() < MAX_PATHS) {
      outputs.add(output.build());
    } else {
      partial("It writes over " + MAX_PATHS + " outputs.");
    }
  }

  private Optional<String> qualified(String path) {
    Optional<String> name = names.qualified(path);
    if (!name.isPresent()) {
      partial(UNKNOWN_PATH);
    }
    return name;
  }

  /** Call it before {@link #partialReasons}. */
  List<Input> inputs() {
    List<ObjectName> all = new ArrayList<>(read);
    PathRoots.of(readPaths).forEach(path -> all.add(new ObjectName(ObjectType.PATH, path, null)));
    if (all.size() > MAX_PATHS) {
      partial("It reads over " + MAX_PATHS + " unrelated paths.");
    }
    return all.stream()
        .limit(MAX_PATHS)
        .map(object -> Input.newBuilder().setObject(object).build())
        .collect(toList());
  }

  List<Output> outputs() {
    return outputs;
  }

  List<String> partialReasons() {
    return new ArrayList<>(reasons);
  }
}
