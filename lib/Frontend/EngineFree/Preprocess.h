#pragma once

#include "Frontend/EngineFree/Tokens.h"

namespace lifelint {

/// The tokens of Text, after the directives in each of Preludes. A null character must follow all these texts.
llvm::Expected<TokenList> preprocess(StringRef Text, ArrayRef<std::string> Preludes);

} // namespace lifelint
