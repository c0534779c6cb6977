package dev.wakeline.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;

/** Ends a command with one line: what was wrong, where, and what to do next. */
final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  Failure(String message) {
    super(message);
  }

  /** The JDK's file exceptions give only a path as their message, and the cause as their type. */
  static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException missing) {
      return missing.getFile() + " does not exist";
    } else if (failure instanceof AccessDeniedException denied) {
      return denied.getFile() + " is closed to the user " + System.getProperty("user.name");
    } else if (failure instanceof FileAlreadyExistsException
        || failure instanceof NotDirectoryException) {
      return ((FileSystemException) failure).getFile() + " is not a folder";
    } else if (failure instanceof CharacterCodingException) {
      return "it is not UTF-8 text";
    }
    return String.valueOf(failure.getMessage()).replaceFirst("\\.$", "");
  }
}
