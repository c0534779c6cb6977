package dev.wakeline.emitter;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.Set;
import java.util.stream.Stream;

/** Makes sure that a directory is this user's alone, though it may lie in a public one. */
final class PrivateDirectory {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rwx------");

  private PrivateDirectory() {}

  /** Makes the directory if it is missing, and checks it. */
  static void ensure(Path directory) throws IOException {
    PosixFileAttributes found = create(directory);
    if (!isThisUser(found.owner(), directory)) {
      throw new IOException(directory + " belongs to another user, " + found.owner().getName());
    }
    Set<PosixFilePermission> permissions = found.permissions();
    if (permissions.equals(OWNER_ONLY)) {
      return;
    }
    // A directory with other things in it, such as /tmp, is not ours to close.
    if (isUnused(directory)) {
      Files.setPosixFilePermissions(directory, OWNER_ONLY);
    } else if (permissions.contains(PosixFilePermission.GROUP_WRITE)
        || permissions.contains(PosixFilePermission.OTHERS_WRITE)) {
      throw new IOException("other users can write to " + directory);
    }
  }

  /** Makes the directory if it is missing, whoever owns it. */
  static PosixFileAttributes create(Path directory) throws IOException {
    if (!Files.exists(directory, NOFOLLOW_LINKS)) {
      Path parent = directory.getParent();
      if (parent != null && !Files.isDirectory(parent)) {
        Files.createDirectories(parent);
      }
      Files.createDirectories(directory, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
    }
    PosixFileAttributes found =
        Files.readAttributes(directory, PosixFileAttributes.class, NOFOLLOW_LINKS);
    if (!found.isDirectory()) {
      throw new IOException(
          directory + (found.isSymbolicLink() ? " is a symbolic link" : " is not a directory"));
    }
    return found;
  }

  private static boolean isThisUser(UserPrincipal owner, Path directory) throws IOException {
    if (owner.getName().equals(System.getProperty("user.name"))) {
      return true;
    }
    // A container's user often has no name, but a new file shows who we are.
    Path probe = Files.createTempFile(directory, "owner", null);
    try {
      return Files.getOwner(probe, NOFOLLOW_LINKS).equals(owner);
    } finally {
      Files.deleteIfExists(probe);
    }
  }

  private static boolean isUnused(Path directory) throws IOException {
    try (Stream<Path> entries = Files.list(directory)) {
      // The sticky bit marks a directory that is meant to be shared, even while it is empty.
      boolean sticky = ((Integer) Files.getAttribute(directory, "unix:mode") & 01000) != 0;
      return !sticky && !entries.findAny().isPresent();
    }
  }
}
