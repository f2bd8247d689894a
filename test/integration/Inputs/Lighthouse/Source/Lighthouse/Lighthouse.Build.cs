using UnrealBuildTool;

public class Lighthouse : ModuleRules
{
	public Lighthouse(ReadOnlyTargetRules Target) : base(Target) {}
}
