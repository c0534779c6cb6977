package dev.wakeline.spark.objects;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.events.ObjectType;
import dev.wakeline.spark.host.Application;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.RunDraft;
import dev.wakeline.spark.run.Secrets;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;

/** Names files and folders, without asking a file system. */
public final class Paths {
  /** More than this many paths in one read are taken for parts of their folders. */
  private static final int FEW = 20;

  private static final int MAX_PATHS = 200;
  private static final Pattern FROM_GLOB = Pattern.compile("/[^/*?\\[{]*+[*?\\[{].*");
  private static final Pattern FROM_PARTITION = Pattern.compile("(?<!/)/[^/=]++=.*");

  private static final Pattern PART_FILE =
      Pattern.compile("/(part-|bucket_|\\d{5,}+[_-]\\d)[^/]*+$");

  private final Application application;
  private final Secrets secrets;
  private final RunDraft run;

  Paths(Application application, Secrets secrets, RunDraft run) {
    this.secrets = secrets;
    this.application = application;
    this.run = run;
  }

  /** Takes a path of Hadoop's, a URI or a text. */
  public DataObject object(Object path) {
    return new DataObject(ObjectType.PATH, qualified(path), null);
  }

  public DataObject localObject(Object path) {
    return new DataObject(ObjectType.PATH, qualified(parse(path), URI.create("file:///")), null);
  }

  public String qualified(Object path) {
    return qualified(parse(path), URI.create(application.defaultFileSystem()));
  }

  private String qualified(Path path, URI fileSystem) {
    boolean local =
        "file".equals(fileSystem.getScheme()) || "file".equals(path.toUri().getScheme());
    Path home = new Path(local ? System.getProperty("user.dir") : "/user/" + application.user());
    URI base =
        local && !"file".equals(fileSystem.getScheme()) ? URI.create("file:///") : fileSystem;
    return Redaction.url(secrets.withoutSiteMatches(path.makeQualified(base, home).toString()));
  }

  private static Path parse(Object path) {
    return path instanceof URI ? new Path((URI) path) : new Path(path.toString());
  }

  static boolean hasGlob(String path) {
    return FROM_GLOB.matcher("/" + path).find();
  }

  /** The folder that holds all the matches of a pattern. */
  public static DataObject withoutGlob(DataObject pattern) {
    return new DataObject(ObjectType.PATH, cut(pattern.name, FROM_GLOB), null);
  }

  /** Takes Hadoop's list of input paths, whose commas may also stand inside a glob's braces. */
  List<DataObject> ofPatterns(String list) {
    List<String> patterns = new ArrayList<>();
    for (String pattern : list.replaceAll("\\{[^}]*+\\}", "*").split(",", -1)) {
      if (!pattern.isEmpty()) {
        patterns.add(withoutGlob(object(pattern)).name);
      }
    }
    return of(patterns);
  }

  /**
   * A scan shows only its files. Those that an engine wrote stand for their folder, without its
   * partitions. Any other may have been read by its own name.
   */
  List<DataObject> ofFiles(Collection<?> files) {
    Set<String> paths = new LinkedHashSet<>();
    for (Object file : files) {
      String path = file.toString();
      paths.add(cut(PART_FILE.matcher(path).find() ? parent(path) : path, FROM_PARTITION));
    }
    return of(paths);
  }

  List<DataObject> of(Collection<?> paths) {
    Set<String> roots = new LinkedHashSet<>();
    for (Object path : paths) {
      roots.add(paths.size() > 1 ? cut(path.toString(), FROM_PARTITION) : path.toString());
    }
    while (roots.size() > FEW) {
      Set<String> folders = sharedFolders(roots);
      if (folders.equals(roots)) {
        break;
      }
      roots = folders;
    }
    if (roots.size() > MAX_PATHS) {
      run.partialReasons.add("A read names over " + MAX_PATHS + " unrelated paths");
    }
    return roots.stream().limit(MAX_PATHS).map(this::object).collect(Collectors.toList());
  }

  /** Replaces each path by the deepest folder that it shares with another, other than the root. */
  private static Set<String> sharedFolders(Set<String> paths) {
    Map<String, Integer> below = new HashMap<>();
    for (String path : paths) {
      for (String folder = path; !isTop(folder); folder = parent(folder)) {
        below.merge(parent(folder), 1, Integer::sum);
      }
    }
    Set<String> folders = new LinkedHashSet<>();
    for (String path : paths) {
      String folder = path;
      while (!isTop(folder) && !below.containsKey(path) && below.getOrDefault(folder, 0) < 2) {
        folder = parent(folder);
      }
      folders.add(below.getOrDefault(folder, 0) < 2 ? path : folder);
    }
    return folders;
  }

  private static boolean isTop(String path) {
    int authority = path.indexOf("://");
    return path.indexOf('/', authority < 0 ? 0 : authority + 3) == path.lastIndexOf('/')
        || path.lastIndexOf('/') == authority + 2;
  }

  private static String parent(String path) {
    return isTop(path) ? path : path.substring(0, path.lastIndexOf('/'));
  }

  /** Cuts the path, but never its authority, where the pattern first matches. */
  private static String cut(String path, Pattern from) {
    int authority = path.indexOf("://");
    int start = path.indexOf('/', authority < 0 ? 0 : authority + 3);
    Matcher match = from.matcher(path);
    return start >= 0 && match.find(start)
        ? path.substring(0, Math.max(match.start(), start + 1))
        : path;
  }
}
