package dev.wakeline.emitter.mapreduce;

import dev.wakeline.emitter.Redaction;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Spells out a job's paths as the job understood them, without asking a file system. */
final class PathNames {
  static final int MAX_ALTERNATIVES = 1_000;
  private static final int MAX_NAME_CHARS = 4_000;
  private static final Pattern INNERMOST_BRACES = Pattern.compile("\\{([^{}]*+)}");

  private final JobConfiguration conf;
  private final @Nullable String user;

  PathNames(JobConfiguration conf, @Nullable String user) {
    this.conf = conf;
    this.user = user;
  }

  /** Splits at the commas that are neither escaped nor in braces, and undoes the escapes. */
  static List<String> split(String list) {
    List<String> paths = new ArrayList<>();
    StringBuilder path = new StringBuilder();
    int depth = 0;
    for (int at = 0; at < list.length(); at++) {
      char next = list.charAt(at);
      if (next == '\\' && at + 1 < list.length() && ",\\".indexOf(list.charAt(at + 1)) >= 0) {
        path.append(list.charAt(++at));
      } else if (next == ',' && depth == 0) {
        paths.add(path.toString().trim());
        path.setLength(0);
      } else {
        depth = Math.max(0, depth + (next == '{' ? 1 : next == '}' ? -1 : 0));
        path.append(next);
      }
    }
    paths.add(path.toString().trim());
    paths.removeIf(String::isEmpty);
    return paths;
  }

  /** Spells out {a,b}, since each may be a table of its own. Too many stay a pattern. */
  static Collection<String> alternatives(String pattern) {
    Set<String> done = new LinkedHashSet<>();
    Deque<String> open = new ArrayDeque<>(Collections.singletonList(pattern));
    int made = 0;
    while (!open.isEmpty()) {
      String next = open.remove();
      Matcher braces = INNERMOST_BRACES.matcher(next);
      if (!braces.find()) {
        done.add(next);
        continue;
      }
      for (String choice : braces.group(1).split(",", -1)) {
        if (++made > MAX_ALTERNATIVES) {
          return new ArrayList<>(Collections.singletonList(pattern));
        }
        open.add(next.substring(0, braces.start()) + choice + next.substring(braces.end()));
      }
    }
    return done;
  }

  /** The redacted URI. Empty if it cannot be known, as with a variable in it. */
  Optional<String> qualified(String path) {
    try {
      HadoopPath given = HadoopPath.parse(Redaction.url(path));
      if (given.scheme() == null && !given.isAbsolute()) {
        given = HadoopPath.parse(workingFolder()).resolve(given);
      }
      HadoopPath fileSystem =
          HadoopPath.parse(conf.get(Key.FILE_SYSTEM).map(Redaction::url).orElse("/"));
      String scheme = given.scheme();
      if (given.authority() == null && (scheme == null || scheme.equals(fileSystem.scheme()))) {
        given = HadoopPath.of(fileSystem.scheme(), fileSystem.authority(), given.path());
      }
      return Optional.of(given)
          .filter(whole -> whole.scheme() != null && whole.isAbsolute())
          .map(HadoopPath::toString)
          .filter(name -> !name.contains("${") && name.length() <= MAX_NAME_CHARS);
    } catch (IllegalArgumentException malformed) {
      return Optional.empty();
    }
  }

  /** It stays relative if it is not known. */
  private String workingFolder() {
    return conf.get(Key.WORKING_FOLDER)
        .map(Redaction::url)
        .orElse(user == null ? "." : "/user/" + user);
  }
}
