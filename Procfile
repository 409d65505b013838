web: conseil web
bot: conseil bot
worker: conseil worker
