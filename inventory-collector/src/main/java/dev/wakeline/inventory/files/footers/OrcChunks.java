package dev.wakeline.inventory.files.footers;

import io.airlift.compress.Decompressor;
import io.airlift.compress.lz4.Lz4Decompressor;
import io.airlift.compress.lzo.LzoDecompressor;
import io.airlift.compress.snappy.SnappyDecompressor;
import io.airlift.compress.zstd.ZstdDecompressor;
import java.io.ByteArrayOutputStream;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.orc.OrcProto;

/** Undoes ORC's compression, which works in chunks, with codecs that need no native library. */
final class OrcChunks {
  private static final int HEADER_BYTES = 3;

  /** The most that a chunk's header can state. */
  private static final int MAX_CHUNK_BYTES = 1 << 23;

  /** Enough for the largest footer in chunks of a kilobyte. Empty ones would only cost time. */
  private static final int MAX_CHUNKS = Footer.MAX_BYTES >> 10;

  private OrcChunks() {}

  static byte[] unpack(byte[] packed, OrcProto.PostScript postScript) throws BadFooter {
    OrcProto.CompressionKind codec = postScript.getCompression();
    if (codec == OrcProto.CompressionKind.NONE) {
      return packed;
    }
    byte[] chunk = new byte[(int) Math.min(postScript.getCompressionBlockSize(), MAX_CHUNK_BYTES)];
    ByteArrayOutputStream plain = new ByteArrayOutputStream();
    int at = 0;
    for (int chunks = 0; at < packed.length; chunks++) {
      int header =
          (packed[at] & 0xff) | (packed[at + 1] & 0xff) << 8 | (packed[at + 2] & 0xff) << 16;
      int length = header >> 1;
      at += HEADER_BYTES;
      boolean stored = (header & 1) == 1;
      int count = stored ? length : decompress(codec, packed, at, length, chunk);
      if (plain.size() + count > Footer.MAX_BYTES || chunks == MAX_CHUNKS) {
        throw BadFooter.tooLarge();
      }
      plain.write(stored ? packed : chunk, stored ? at : 0, count);
      at += length;
    }
    return plain.toByteArray();
  }

  private static int decompress(
      OrcProto.CompressionKind codec, byte[] packed, int at, int length, byte[] into)
      throws BadFooter {
    if (codec == OrcProto.CompressionKind.ZLIB) {
      return inflate(packed, at, length, into);
    }
    Decompressor decompressor =
        switch (codec) {
          case SNAPPY -> new SnappyDecompressor();
          case LZ4 -> new Lz4Decompressor();
          case LZO -> new LzoDecompressor();
          case ZSTD -> new ZstdDecompressor();
          default -> throw new BadFooter("is compressed with " + codec + ", which is not read");
        };
    return decompressor.decompress(packed, at, length, into, 0, into.length);
  }

  private static int inflate(byte[] packed, int at, int length, byte[] into) throws BadFooter {
    Inflater inflater = new Inflater(/* nowrap= */ true);
    try {
      inflater.setInput(packed, at, length);
      int count = inflater.inflate(into);
      if (inflater.inflate(new byte[1]) > 0 || !inflater.finished()) {
        throw BadFooter.damaged();
      }
      return count;
    } catch (DataFormatException e) {
      throw BadFooter.damaged();
    } finally {
      inflater.end();
    }
  }
}
