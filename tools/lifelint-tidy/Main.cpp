// clang-tidy with the checks built in.
#include "clang-tidy/tool/ClangTidyMain.h"

int main(int Count, const char **Arguments) { return clang::tidy::clangTidyMain(Count, Arguments); }
