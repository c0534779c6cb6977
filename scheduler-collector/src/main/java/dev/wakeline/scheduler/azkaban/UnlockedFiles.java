package dev.wakeline.scheduler.azkaban;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.NonWritableChannelException;
import java.nio.file.Path;
import org.h2.store.fs.FileBase;
import org.h2.store.fs.FilePath;
import org.h2.store.fs.FilePathWrapper;

/**
 * Lets H2 read a file without locking it. A running solo server holds the lock, and one that starts
 * during a poll must get it. H2 appends its changes and reuses space only after 45 seconds, and a
 * page that was overwritten all the same fails its check, and with it the poll.
 */
public final class UnlockedFiles extends FilePathWrapper {
  private static final String SCHEME = "unlocked";

  static {
    FilePath.register(new UnlockedFiles());
  }

  static String url(Path database) {
    return "jdbc:h2:"
        + SCHEME
        + ":"
        + database
        + ";ACCESS_MODE_DATA=r;IFEXISTS=TRUE;TRACE_LEVEL_FILE=0;DB_CLOSE_ON_EXIT=FALSE";
  }

  @Override
  public String getScheme() {
    return SCHEME;
  }

  @Override
  public FileChannel open(String mode) throws IOException {
    return new ReadOnly(getBase().open("r"));
  }

  private static final class ReadOnly extends FileBase {
    private final FileChannel file;

    ReadOnly(FileChannel file) {
      this.file = file;
    }

    @Override
    public long size() throws IOException {
      return file.size();
    }

    @Override
    public long position() throws IOException {
      return file.position();
    }

    @Override
    public FileChannel position(long position) throws IOException {
      file.position(position);
      return this;
    }

    @Override
    public int read(ByteBuffer target) throws IOException {
      return file.read(target);
    }

    @Override
    public int write(ByteBuffer source) {
      throw new NonWritableChannelException();
    }

    @Override
    public FileChannel truncate(long size) {
      throw new NonWritableChannelException();
    }

    @Override
    public FileLock tryLock(long position, long size, boolean shared) {
      return new FileLock(this, position, size, shared) {
        @Override
        public boolean isValid() {
          return true;
        }

        @Override
        public void release() {
          // Nothing was locked.
        }
      };
    }

    @Override
    protected void implCloseChannel() throws IOException {
      file.close();
    }
  }
}
