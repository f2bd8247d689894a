#include "Frontend/EngineFree.h"
#include "Frontend/EngineFree/BodyParser.h"
#include "Frontend/EngineFree/HeaderMacros.h"
#include "Frontend/EngineFree/Predefines.h"
#include "Frontend/EngineFree/Preprocess.h"

namespace lifelint {

class EngineFreeParser::Implementation {
public:
  Implementation(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files, IncludeResolver Resolve,
                 const EngineFreeOptions &Options)
      : Files(std::move(Files)), Macros(*this->Files, std::move(Resolve)), Predefines(predefines(Options)) {}

  llvm::Expected<ParsedFile> parse(StringRef Path) {
    const auto Buffer = Files->getBufferForFile(Path);
    if (!Buffer)
      return llvm::errorCodeToError(Buffer.getError());
    const StringRef Text = (*Buffer)->getBuffer();

    ParsedFile Result;
    std::vector<StringRef> Preludes = Macros.directivesFor(Path, Text);
    Preludes.insert(Preludes.begin(), Predefines);
    llvm::Expected<TokenList> Tokens = preprocess(Text, Preludes);
    if (!Tokens)
      return Tokens.takeError();

    Outline File(*Tokens, Result.Facts);
    File.readFile();
    Bodies.parse(*Tokens, File, Result.Facts);
    Result.Facts.Path = Path;
    Result.Facts.UnseenWords.assign(File.UnseenWords.begin(), File.UnseenWords.end());
    Result.Damage = Tokens->Damage;
    return Result;
  }

private:
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files;
  HeaderMacros Macros;
  std::string Predefines;
  BodyParser Bodies;
};

EngineFreeParser::EngineFreeParser(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Files, IncludeResolver Resolve,
                                   const EngineFreeOptions &Options)
    : Self(std::make_unique<Implementation>(std::move(Files), std::move(Resolve), Options)) {}

EngineFreeParser::~EngineFreeParser() = default;

llvm::Expected<ParsedFile> EngineFreeParser::parse(StringRef Path) { return Self->parse(Path); }

llvm::Expected<ParsedFile> parseText(StringRef Text, StringRef Path, const EngineFreeOptions &Options) {
  const auto Files = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  Files->addFile(Path, 0, llvm::MemoryBuffer::getMemBufferCopy(Text));
  return EngineFreeParser(Files, [](StringRef, StringRef) { return std::nullopt; }, Options).parse(Path);
}

} // namespace lifelint
