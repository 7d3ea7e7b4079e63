import subprocess
import sys

_SCRIPT = """
import sys
from assistant.rules import Project, Range, erosion_permit, stated

print(erosion_permit(Project(disturbed=Range.exactly(6000))).outcome, stated("fee").citations[0].article)
print(*sys.modules)
"""
_HEAVY = {"torch", "sentence_transformers", "transformers", "chromadb", "langchain_core", "sklearn", "numpy"}
_ABOVE = {"streamlit", "assistant.retrieval", "assistant.reading", "assistant.dialogue", "assistant.staff"}


def test_the_rules_decide_without_loading_a_model():
    run = subprocess.run([sys.executable, "-c", _SCRIPT], capture_output=True, text=True, check=True)
    answer, modules = run.stdout.splitlines()
    assert answer == "required 1"
    assert not set(modules.split()) & (_HEAVY | _ABOVE)
