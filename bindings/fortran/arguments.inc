! The arguments of a kernel or recipe. glue/launch.c has as many.
type(*), optional, target :: a1(..), a2(..), a3(..), a4(..), a5(..), a6(..), a7(..), a8(..)
type(*), optional, target :: a9(..), a10(..), a11(..), a12(..), a13(..), a14(..), a15(..), a16(..)
type(*), optional, target :: a17(..), a18(..), a19(..), a20(..), a21(..), a22(..), a23(..), a24(..)
type(*), optional, target :: a25(..), a26(..), a27(..), a28(..), a29(..), a30(..), a31(..), a32(..)
