#include "Frontend/Exact/TypeNames.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"

namespace lifelint {

using namespace clang;

TypeNames::TypeNames(const ASTContext &Context, ProjectFiles &Project, std::vector<Class> &EngineClasses)
    : Policy(Context.getPrintingPolicy()), Project(Project), EngineClasses(EngineClasses) {
  Policy.SuppressUnwrittenScope = true;
  Policy.AnonymousTagLocations = false;
}

Symbol TypeNames::written(QualType Type) {
  if (Type.isNull())
    return {};
  if (const Symbol Known = Spellings.lookup(Type); !Known.empty())
    return Known;
  Symbol Text;
  if (const auto *Pack = dyn_cast<PackExpansionType>(Type))
    Text = written(Pack->getPattern());
  else if (const auto *Array = dyn_cast<ArrayType>(Type))
    Text = Symbol(written(Array->getElementType()).str().str() + "[]");
  else if (const auto *Tag = dyn_cast<TagType>(Type); Tag && !Tag->getDecl()->getIdentifier())
    Text = Tag->getDecl()->isEnum() ? Symbol("int") : className(*Tag->getDecl());
  else
    Text = typeName(Type.getAsString(Policy));
  Spellings[Type] = Text;
  noteEngineClasses(Type);
  return Text;
}

Symbol TypeNames::resolved(QualType Type) {
  if (Type.isNull() || Type->isDependentType() || Type->isPlaceholderType() || Type->isFunctionType())
    return {};
  return written(Type.getCanonicalType());
}

void TypeNames::noteEngineClasses(QualType Type) {
  const CXXRecordDecl *Record = Type.getNonReferenceType()->getPointeeOrArrayElementType()->getAsCXXRecordDecl();
  if (!Record || !Record->getIdentifier() || !SeenClasses.insert(Record->getCanonicalDecl()).second)
    return;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(Record))
    for (const TemplateArgument &Argument : Instance->getTemplateArgs().asArray())
      if (Argument.getKind() == TemplateArgument::Type)
        noteEngineClasses(Argument.getAsType());
  Record = Record->getDefinition();
  if (!Record)
    return;
  Class Found{.Name = qualifiedName(*Record)};
  for (const CXXBaseSpecifier &Base : Record->bases())
    Found.Bases.push_back(resolved(Base.getType()));
  if (Project.pathOf(Project.fileOf(*Record)).empty() && ListedClasses.insert(Found.Name).second)
    EngineClasses.push_back(std::move(Found));
}

Symbol TypeNames::qualifier(NestedNameSpecifier Qualifier) const {
  if (!Qualifier)
    return {};
  llvm::SmallString<64> Text;
  llvm::raw_svector_ostream Out(Text);
  Qualifier.print(Out, Policy);
  return scopeName(Text);
}

Symbol TypeNames::templateArguments(ArrayRef<TemplateArgumentLoc> Arguments) {
  llvm::SmallString<64> Text;
  llvm::raw_svector_ostream Out(Text);
  const auto Print = [&](const TemplateArgumentLoc &Each) {
    if (Each.getArgument().getKind() == TemplateArgument::Type)
      Out << written(Each.getArgument().getAsType()).str();
    else
      Each.getArgument().print(Policy, Out, /*IncludeType=*/false);
  };
  llvm::interleave(Arguments, Out, Print, ",");
  return typeName(Text);
}

Symbol TypeNames::nameOf(DeclarationName Name) {
  if (const IdentifierInfo *Word = Name.getAsIdentifierInfo())
    return Symbol(Word->getName());
  std::string Text = Name.getAsString();
  llvm::erase(Text, ' ');
  // The constructor of a class template prints with the template's parameters.
  return Name.getCXXOverloadedOperator() == OO_None ? scopeName(Text) : Symbol(Text);
}

Symbol TypeNames::className(const TagDecl &Record) {
  if (Record.getIdentifier())
    return Symbol(Record.getName());
  const auto *Declared = dyn_cast_or_null<NamedDecl>(Record.getNextDeclInContext());
  return Declared && !Declared->isImplicit() ? nameOf(Declared->getDeclName()) : Symbol();
}

Symbol TypeNames::qualifiedName(const DeclContext &Scope) {
  if (Scope.isTranslationUnit())
    return {};
  const Symbol Outer = qualifiedName(*Scope.getParent());
  const auto *Record = dyn_cast<CXXRecordDecl>(isa<CXXMethodDecl>(Scope) ? Scope.getParent() : &Scope);
  if (Record && Record->isLambda())
    return Outer;
  if (const auto *Tag = dyn_cast<TagDecl>(&Scope))
    return qualify(Outer, className(*Tag));
  const auto *Named = dyn_cast<NamedDecl>(&Scope);
  return Named ? qualify(Outer, nameOf(Named->getDeclName())) : Outer;
}

} // namespace lifelint
