#pragma once

#include "Facts/Facts.h"
#include "Frontend/Exact/ProjectFiles.h"
#include "clang/AST/DeclarationName.h"
#include "clang/AST/PrettyPrinter.h"
#include "clang/AST/TypeBase.h"
#include "llvm/ADT/DenseSet.h"

namespace clang {
class NestedNameSpecifier;
class TemplateArgumentLoc;
} // namespace clang

namespace lifelint {

/// Spells the types and names of one project file, and lists the engine's classes that it meets on the way.
class TypeNames {
public:
  TypeNames(const clang::ASTContext &Context, ProjectFiles &Project, std::vector<Class> &EngineClasses);

  Symbol written(clang::QualType Type);
  /// Without aliases or `auto`. Empty if it depends on a template parameter.
  Symbol resolved(clang::QualType Type);
  Symbol qualifier(clang::NestedNameSpecifier Qualifier) const;
  Symbol templateArguments(ArrayRef<clang::TemplateArgumentLoc> Arguments);

  static Symbol nameOf(clang::DeclarationName Name);
  /// The named namespaces, classes and functions, down to Scope itself.
  static Symbol qualifiedName(const clang::DeclContext &Scope);
  /// An unnamed class goes by the name of what it declares.
  static Symbol className(const clang::TagDecl &Record);

private:
  void noteEngineClasses(clang::QualType Type);

  clang::PrintingPolicy Policy;
  ProjectFiles &Project;
  std::vector<Class> &EngineClasses;
  llvm::DenseMap<clang::QualType, Symbol> Spellings;
  llvm::DenseSet<const clang::Decl *> SeenClasses;
  llvm::DenseSet<Symbol> ListedClasses;
};

} // namespace lifelint
