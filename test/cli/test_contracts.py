"""A contract beside the source of its class."""

import shutil

from command import CommandTest
from game import CHECKOUT


class VisibleClass(CommandTest):
    def test_a_copy_of_the_reference_plugin_changes_no_finding(self):
        shutil.copytree(CHECKOUT / "docs/example/Source", self.game / "Source", dirs_exist_ok=True)
        without = self.report()["findings"]
        shutil.copytree(CHECKOUT / "lib/Runtime/Plugin", self.game / "Plugins/StillCooking")
        self.assertGreater(len(without), 20)
        self.assertEqual(self.report()["findings"], without)

    def test_a_method_that_the_class_lacks_is_refused(self):
        self.write("Source/Lighthouse/Voice.h", "class UVoice : public UObject { void Open(); void Close(); };")
        self.write(".lifelint.yaml", "Contracts: [{Class: UVoice, Initialize: Open, Shutdown: Clsoe}]")
        self.assertIn("has no method 'Clsoe'; did you mean 'Close'?", self.lifelint(status=2).stderr)

    def test_a_class_that_is_no_uobject_is_refused(self):
        self.write("Source/Lighthouse/Link.h", "class FLink { void Open(); void Close(); };")
        self.write(".lifelint.yaml", "Contracts: [{Class: FLink, Initialize: Open, Shutdown: Close}]")
        self.assertIn("'FLink' is not a UObject", self.lifelint(status=2).stderr)
