package dev.wakeline.inventory.sync;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the tables on the disk, a page for each shelf, with one page in memory. A page is never
 * changed: it is written anew, and counts once a checkpoint that names it is committed.
 */
final class Ledger {
  private static final ObjectMapper JSON =
      new ObjectMapper().disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
  private static final TypeReference<TreeMap<String, Known>> PAGE = new TypeReference<>() {};

  private final Path folder;
  private final Checkpoint checkpoint;
  private Checkpoint.@Nullable ShelfState open;
  private NavigableMap<String, Known> tables = new TreeMap<>();
  private byte[] written = {};

  Ledger(Path folder, Checkpoint checkpoint) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.checkpoint = checkpoint;
  }

  Checkpoint.ShelfState shelf(String name) {
    return checkpoint.shelves.computeIfAbsent(name, unknown -> new Checkpoint.ShelfState());
  }

  /** To be changed in place, until another shelf's are asked for. */
  NavigableMap<String, Known> tables(String name) throws IOException {
    Checkpoint.ShelfState shelf = shelf(name);
    if (shelf != open) {
      save();
      try {
        written = shelf.page == 0 ? "{}".getBytes(UTF_8) : read(shelf.page);
        tables = JSON.readValue(written, PAGE);
      } catch (FileNotFoundException | JacksonException e) {
        throw new IOException(
            folder + " is damaged. Delete checkpoint.json beside it, to read all tables again.", e);
      }
      open = shelf;
    }
    return tables;
  }

  /** Uses streams, since a time-out's interrupt would close a channel halfway. */
  void save() throws IOException {
    byte[] page = JSON.writeValueAsBytes(tables);
    if (open != null && !Arrays.equals(page, written)) {
      try (FileOutputStream out = new FileOutputStream(file(++checkpoint.lastPage))) {
        out.write(page);
        out.getFD().sync();
      }
      written = page;
      open.page = checkpoint.lastPage;
      open.tables = tables.size();
    }
  }

  /** Deletes the pages that the checkpoint does not name. To be called right after its commit. */
  void sweep() throws IOException {
    Set<File> named =
        checkpoint.shelves.values().stream().map(shelf -> file(shelf.page)).collect(toSet());
    try (DirectoryStream<Path> pages = Files.newDirectoryStream(folder, Ledger::isPage)) {
      for (Path page : pages) {
        if (!named.contains(page.toFile())) {
          Files.delete(page);
        }
      }
    }
  }

  /** The folder that was given for the state may hold the user's own files. */
  private static boolean isPage(Path file) {
    return file.toFile().getName().matches("[1-9][0-9]*\\.json");
  }

  private byte[] read(long page) throws IOException {
    try (InputStream in = new FileInputStream(file(page))) {
      return in.readAllBytes();
    }
  }

  private File file(long page) {
    return folder.resolve(page + ".json").toFile();
  }
}
