#include "Analysis/Contracts.h"
#include "Analysis/Patterns.h"

namespace lifelint {

ContractStep contractStepOf(const CallEvent &Call) {
  const Contract *Terms = Call.Class && Call.Object ? Call.Class->Terms : nullptr;
  if (!Terms)
    return ContractStep::None;
  // A subclass's method that only hides the contract's is ordinary code, and may or may not call it.
  if (const Routine *Target = Call.Target; Target && Target->Owner && Target->Owner->Terms == Terms &&
                                           Target->Owner->Name != unqualified(Terms->Class) &&
                                           !Target->Declaration->IsVirtual)
    return ContractStep::None;
  constexpr std::pair<MethodList, ContractStep> Steps[] = {
      {&Contract::Initialize, ContractStep::Initialize},       {&Contract::Shutdown, ContractStep::Shutdown},
      {&Contract::IsInitialized, ContractStep::IsInitialized}, {&Contract::TickIntent, ContractStep::TickIntent},
      {&Contract::Harmless, ContractStep::Harmless},
  };
  for (const auto &[Methods, Step] : Steps)
    if (llvm::is_contained(Terms->*Methods, Call.name().str()))
      return Step;
  return ContractStep::None;
}

std::vector<Site> contractCalls(const Program &Code, MethodList Methods) {
  std::vector<Site> Calls;
  llvm::SetVector<llvm::StringRef> Names;
  for (const Contract &Terms : Code.settings().Contracts)
    Names.insert_range(Terms.*Methods);
  for (const llvm::StringRef Name : Names)
    for (const Site Call : Code.callsNamed(Name)) {
      const ClassInfo *Class = Code.calleeOf(Call).Class;
      const bool IsUnknown = Call->has(Node::Arrow) && (!Class || !(Class->isVisible() || Class->IsObject));
      if (IsUnknown || (Class && Class->Terms && llvm::is_contained(Class->Terms->*Methods, Name)))
        Calls.push_back(Call);
    }
  return Calls;
}

bool callsOnItself(const Program &Code, const ClassInfo &Class, MethodList Methods) {
  for (const std::string &Name : Class.Terms->*Methods)
    for (const Site Mention : Code.mentionsOf(Symbol(Name))) {
      const bool IsOwn = Mention->is(Syntax::Call) ? Code.calleeOf(Mention).OnThis : Mention->is(Syntax::Name);
      if (IsOwn && Mention.In->Owner && Mention.In->Owner->isRelatedTo(Class) && Mention.In->Name != Name &&
          !Mention.In->Name.str().starts_with("~"))
        return true;
    }
  return false;
}

std::string receiverName(const Program &Code, Site Call) {
  const Symbol Name = Call->receiver() ? displayName(Code, Call.with(Call->receiver())) : Symbol("this");
  return Name.empty() ? "the object" : Name == "this" ? "this object" : "'" + Name.str().str() + "'";
}

} // namespace lifelint
