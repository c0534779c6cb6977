package dev.wakeline.inventory.files.footers;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.apache.orc.OrcProto;
import org.apache.orc.protobuf.CodedInputStream;
import org.apache.orc.protobuf.WireFormat;

/** Reads an ORC footer field by field, so that its stripes and statistics take no memory. */
final class OrcFooter {
  private static final int MAX_STRIPE_BYTES = 1 << 20;

  private final List<OrcProto.Type> types = new ArrayList<>();
  private long typeBytes;
  private long contentLength;
  private long rows = -1;
  private long rowsOfStripes;

  private OrcFooter() {}

  static Footer read(Contents file) throws IOException, BadFooter {
    Tail tail = new Tail(file);
    int postScriptLength = Byte.toUnsignedInt(tail.bytes(1, 0)[0]);
    OrcProto.PostScript postScript = postScript(tail.bytes(postScriptLength, 1));
    byte[] packed = tail.bytes(postScript.getFooterLength(), postScriptLength + 1);
    OrcFooter footer = new OrcFooter();
    try {
      footer.parse(CodedInputStream.newInstance(OrcChunks.unpack(packed, postScript)));
    } catch (IOException | RuntimeException e) {
      throw BadFooter.damaged();
    }
    if (footer.typeBytes == 0
        || footer.rows < 0
        || footer.rows != footer.rowsOfStripes
        || footer.contentLength > file.length() - packed.length) {
      throw BadFooter.damaged();
    }
    return new Footer(
        Footer.ORC, OptionalLong.of(footer.rows), () -> OrcTypes.columns(footer.types));
  }

  private static OrcProto.PostScript postScript(byte[] bytes) throws BadFooter {
    try {
      OrcProto.PostScript postScript = OrcProto.PostScript.parseFrom(bytes);
      if (postScript.getMagic().equals("ORC")) {
        return postScript;
      }
    } catch (IOException e) {
      // These bytes are not the end of a whole file.
    }
    throw BadFooter.missing();
  }

  private void parse(CodedInputStream in) throws IOException {
    for (int tag = in.readTag(); tag != 0; tag = in.readTag()) {
      switch (WireFormat.getTagFieldNumber(tag)) {
        case OrcProto.Footer.CONTENT_LENGTH_FIELD_NUMBER -> contentLength = in.readUInt64();
        case OrcProto.Footer.NUMBER_OF_ROWS_FIELD_NUMBER -> rows = in.readUInt64();
        case OrcProto.Footer.STRIPES_FIELD_NUMBER -> addStripe(in.readByteArray());
        case OrcProto.Footer.TYPES_FIELD_NUMBER -> addType(in.readByteArray());
        default -> in.skipField(tag);
      }
    }
  }

  private void addStripe(byte[] stripe) throws IOException {
    if (stripe.length > MAX_STRIPE_BYTES) {
      throw new IOException("No stripe is described at such length");
    }
    rowsOfStripes += OrcProto.StripeInformation.parseFrom(stripe).getNumberOfRows();
  }

  private void addType(byte[] type) throws IOException {
    // Even an empty one takes memory.
    typeBytes += type.length + 16L;
    if (typeBytes > Footer.MAX_SCHEMA_BYTES) {
      types.clear();
    } else {
      types.add(OrcProto.Type.parseFrom(type));
    }
  }
}
