#include "Source/SourceFile.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Parallel.h"

using namespace llvm;

namespace lifelint {

static Error fileError(StringRef Path, const Twine &Cause) { return createStringError(Path + ": " + Cause); }

Expected<SourceFile> SourceFile::read(vfs::FileSystem &Files, StringRef Path) {
  const auto Opened = Files.openFileForReadBinary(Path);
  const ErrorOr<vfs::Status> Status = Opened ? (*Opened)->status() : Opened.getError();
  if (!Status)
    return fileError(Path, Status.getError().message());
  if (Status->getSize() > MaxSize)
    return fileError(Path, "larger than the limit of " + Twine(MaxSize >> 20) + " MiB");
  // Volatile means copied rather than mapped: an editor may save the file during the run.
  const int64_t Size = Status->isRegularFile() ? static_cast<int64_t>(Status->getSize()) : -1;
  auto Bytes = (*Opened)->getBuffer(Path, Size, /*RequiresNullTerminator=*/true, /*IsVolatile=*/true);
  if (!Bytes)
    return fileError(Path, Bytes.getError().message());
  return decode(std::move(*Bytes));
}

Expected<SourceFile> SourceFile::decode(std::unique_ptr<MemoryBuffer> Saved) {
  SourceFile File(std::move(Saved));
  const ArrayRef<char> Bytes(File.saved().data(), File.saved().size());
  if (!hasUTF16ByteOrderMark(Bytes))
    return File;
  const StringRef Path = File.Saved->getBufferIdentifier();
  std::string Text;
  if (!convertUTF16ToUTF8String(Bytes, Text))
    return fileError(Path, "starts with a UTF-16 byte-order mark, but is not valid UTF-16");
  File.Converted = MemoryBuffer::getMemBufferCopy(Text, Path);
  return File;
}

StringRef SourceFile::textWithoutMark() const {
  StringRef Text = text();
  Text.consume_front("\xEF\xBB\xBF");
  return Text;
}

SourceFile SourceFile::asUnicode() const {
  return SourceFile(MemoryBuffer::getMemBufferCopy(json::fixUTF8(textWithoutMark()), Saved->getBufferIdentifier()));
}

size_t SourceFile::savedOffset(uint32_t Offset) const {
  return Converted ? sizeof(UTF16) + encode(text().take_front(Offset)).size() : Offset;
}

std::string SourceFile::encode(StringRef Text) const {
  if (!Converted)
    return Text.str();
  SmallVector<UTF16> Units;
  convertUTF8ToUTF16String(Text, Units);
  std::string Bytes;
  raw_string_ostream Stream(Bytes);
  support::endian::write<UTF16>(Stream, Units, saved().starts_with("\xFF") ? endianness::little : endianness::big);
  return Bytes;
}

const std::vector<uint32_t> &SourceFile::lineStarts() const {
  if (LineStarts.empty()) {
    const StringRef Text = text();
    LineStarts.push_back(Text.size() - textWithoutMark().size());
    for (const char *Next = Text.begin(); Next != Text.end(); ++Next)
      if (*Next == '\n' || (*Next == '\r' && Next[1] != '\n'))
        LineStarts.push_back(Next + 1 - Text.begin());
  }
  return LineStarts;
}

Position SourceFile::position(uint32_t Offset) const {
  const std::vector<uint32_t> &Starts = lineStarts();
  Position Result;
  Result.Line = std::max<unsigned>(upper_bound(Starts, Offset) - Starts.begin(), 1);
  const StringRef Before = text().slice(Starts[Result.Line - 1], Offset);
  for (const UTF8 *Next = Before.bytes_begin(); Next < Before.bytes_end(); ++Result.Column)
    Next += std::max(getUTF8SequenceSize(Next, Before.bytes_end()), 1U);
  return Result;
}

StringRef SourceFile::line(unsigned Number) const {
  if (Number == 0 || Number > lineCount())
    return {};
  return text().substr(lineStarts()[Number - 1]).take_until([](char Next) { return Next == '\n' || Next == '\r'; });
}

Expected<const SourceFile &> SourceCache::get(StringRef Path) {
  if (const auto Found = Loaded.find(Path); Found != Loaded.end())
    return Found->second;
  Expected<SourceFile> File = SourceFile::read(*Files, Path);
  if (!File)
    return File.takeError();
  return Loaded.try_emplace(Path, std::move(*File)).first->second;
}

const SourceFile *SourceCache::find(StringRef Path) {
  Expected<const SourceFile &> File = get(Path);
  if (File)
    return &*File;
  consumeError(File.takeError());
  return nullptr;
}

void SourceCache::preload(ArrayRef<StringRef> Paths) {
  std::vector<std::optional<SourceFile>> Read(Paths.size());
  parallelFor(0, Paths.size(),
              [&](size_t Index) { Read[Index] = expectedToOptional(SourceFile::read(*Files, Paths[Index])); });
  for (auto [Path, File] : zip(Paths, Read))
    if (File)
      Loaded.try_emplace(Path, std::move(*File));
}

StringRef SourceCache::text(StringRef Path) {
  const SourceFile *File = find(Path);
  return File ? File->text() : StringRef();
}

} // namespace lifelint
