## The title screen and the progress page
