package dev.wakeline.inventory.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wakeline.inventory.files.footers.BadFooter;
import dev.wakeline.inventory.files.footers.Contents;
import dev.wakeline.inventory.files.footers.Footer;
import dev.wakeline.inventory.rate.Rate;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LeaseRecoverable;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.fs.viewfs.ViewFileSystem;

/**
 * One folder of the allow-list. Every request to a file system is made here, in its turn by the
 * rate, and none writes, leaves the folder or follows a link.
 */
final class Store {
  private static final int MAX_ENTRIES = 500_000;
  private static final int MAX_DEPTH = 100;

  /** As many as a name node gives for one request. */
  private static final int PAGE = 1_000;

  private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

  private interface Request<T> {
    T make() throws IOException, InterruptedException, Unreadable;
  }

  private final FileSystem files;
  private final Path root;
  private final Rate rate;

  Store(FileSystem files, Path root, Rate rate) {
    this.files = files;
    this.root = files.makeQualified(root);
    this.rate = rate;
  }

  /** Hadoop takes a path as it is written, while other tools write a URI with %20 for a space. */
  static Store at(FileSystem files, Path root, Rate rate) throws Outage, InterruptedException {
    Store asWritten = new Store(files, root, rate);
    try {
      asWritten.top();
      return asWritten;
    } catch (Outage missing) {
      URI uri = root.toUri();
      String decoded =
          ESCAPES
              .matcher(uri.getPath())
              .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), UTF_8)));
      if (decoded.equals(uri.getPath()) || !(missing.getCause() instanceof FileNotFoundException)) {
        throw missing;
      }
      Store store = new Store(files, new Path(uri.getScheme(), uri.getAuthority(), decoded), rate);
      store.top();
      return store;
    }
  }

  static Configuration settings() {
    Configuration conf = new Configuration();
    // Else a view's mount points are listed as links.
    conf.setBoolean("fs.viewfs.mount.links.as.symlinks", false);
    return conf;
  }

  /** Qualified, as the hooks spell paths. */
  Path root() {
    return root;
  }

  Entry top() throws Outage, InterruptedException {
    rate.await();
    try {
      return entry(root, "", files.getFileStatus(root));
    } catch (IOException | RuntimeException e) {
      throw new Outage(root, e);
    }
  }

  /** Nothing if it does not exist. */
  Optional<Entry> find(Path path) throws Unreadable, Outage, InterruptedException {
    if (!AllowList.holds(root, path)) {
      throw AllowList.outside();
    }
    return request(
        path,
        () -> {
          try {
            refuseLinks(path);
            return Optional.of(entry(path, "", files.getFileStatus(path)));
          } catch (FileNotFoundException | NoSuchFileException missing) {
            top();
            return Optional.empty();
          }
        });
  }

  private void refuseLinks(Path path) throws IOException, InterruptedException, Unreadable {
    if (path.depth() > root.depth()) {
      refuseLinks(path.getParent());
      Optional<java.nio.file.Path> local = onDisk(path.getParent());
      if (local.isPresent() && LocalFiles.isLink(path, local.get().resolve(path.getName()))) {
        throw new Unreadable(path.getName() + " is a symbolic link, which is not followed");
      }
    }
  }

  /** A file is listed as a folder that holds only it. */
  Folder list(Entry entry) throws Unreadable, Outage, InterruptedException {
    if (entry.kind() == Entry.Kind.FILE) {
      return Folder.of(entry, List.of(entry));
    }
    Path path = entry.path();
    if (path.depth() > MAX_DEPTH) {
      throw new Unreadable("folders are nested over " + MAX_DEPTH + " deep");
    }
    List<Entry> entries = request(path, () -> entries(path));
    if (entries.size() > MAX_ENTRIES) {
      throw new Unreadable(entry.label() + " holds over " + MAX_ENTRIES + " files and folders");
    }
    return Folder.of(entry, entries);
  }

  private List<Entry> entries(Path path) throws IOException, InterruptedException {
    Optional<java.nio.file.Path> local = onDisk(path);
    if (local.isPresent()) {
      return LocalFiles.list(path, local.get(), MAX_ENTRIES + 1);
    }
    List<Entry> entries = new ArrayList<>();
    RemoteIterator<FileStatus> each = files.listStatusIterator(path);
    while (entries.size() <= MAX_ENTRIES && each.hasNext()) {
      FileStatus status = each.next();
      entries.add(entry(path, status.getPath().getName(), status));
      if (entries.size() % PAGE == 0) {
        rate.await();
      }
    }
    return entries;
  }

  String owner(Entry entry) throws Unreadable, Outage, InterruptedException {
    Path path = entry.path();
    return request(
        path,
        () -> {
          // Hadoop would start a process to learn a local owner.
          Optional<java.nio.file.Path> local = onDisk(path);
          return local.isPresent()
              ? Files.getOwner(local.get()).getName()
              : files.getFileStatus(path).getOwner();
        });
  }

  Footer footer(Entry file) throws Unreadable, Outage, InterruptedException {
    Path path = file.path();
    return request(
        path,
        () -> {
          try (FSDataInputStream in = files.open(path)) {
            return Footer.read(file.label(), new OpenFile(in, file.length()));
          } catch (BadFooter bad) {
            throw new Unreadable(file.label() + " " + bad.getMessage());
          }
        });
  }

  /** HDFS lists a file as empty until its first block is full, or its writer has closed it. */
  boolean isStillOpen(Entry emptyFile) throws Unreadable, Outage, InterruptedException {
    Path path = emptyFile.path();
    return request(
        path,
        () -> {
          if (files instanceof LeaseRecoverable hdfs && !hdfs.isFileClosed(path)) {
            return true;
          }
          try (FSDataInputStream in = files.open(path)) {
            return in.read() >= 0;
          }
        });
  }

  private Optional<java.nio.file.Path> onDisk(Path path) throws IOException, InterruptedException {
    Path target = path;
    if (files instanceof ViewFileSystem) {
      rate.await();
      target = files.resolvePath(path);
    }
    URI uri = target.toUri();
    return "file".equals(uri.getScheme())
        ? Optional.of(java.nio.file.Path.of(uri.getPath()))
        : Optional.empty();
  }

  private <T> T request(Path path, Request<T> request)
      throws Unreadable, Outage, InterruptedException {
    rate.await();
    try {
      return request.make();
    } catch (Outage outage) {
      throw outage;
    } catch (IOException | RuntimeException e) {
      // The fault is this path's only if the file system still answers.
      top();
      throw new Unreadable(
          path.getName()
              + " cannot be read: "
              + (e instanceof AccessDeniedException
                  ? "Permission denied"
                  : e instanceof NoSuchFileException
                      ? "It has just been removed"
                      : e.getMessage()));
    }
  }

  private static Entry entry(Path base, String name, FileStatus status) {
    Entry.Kind kind =
        status.isSymlink()
            ? Entry.Kind.LINK
            : status.isDirectory() ? Entry.Kind.FOLDER : Entry.Kind.FILE;
    return new Entry(base, name, kind, status.getLen(), status.getModificationTime());
  }

  private record OpenFile(FSDataInputStream in, long length) implements Contents {
    @Override
    public byte[] read(long offset, int count) throws IOException {
      byte[] bytes = new byte[count];
      in.readFully(offset, bytes);
      return bytes;
    }
  }
}
