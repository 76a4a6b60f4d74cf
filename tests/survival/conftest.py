from tests.editor.conftest import designer
from tests.play.conftest import user

__all__ = ["designer", "user"]
